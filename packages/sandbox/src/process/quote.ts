/** One word of bash. It is on one line and has no control character in it, whatever the text holds. */
export function quote(text: string): string {
  const inOctal = (sign: string): string => `\\${sign.charCodeAt(0).toString(8).padStart(3, '0')}`;
  return `$'${text.replace(/['\\]|[^ -~\u0080-\uffff]/g, inOctal)}'`;
}
