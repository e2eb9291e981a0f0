/** Makes a diff that was cut off a valid one, by giving its last hunk the counts of the lines that it still has. */
export function closeCutPatch(text: string): string {
  const whole = text.replace(/\n(@@[^\n]*\n?)?$/, '');
  const start = whole.lastIndexOf('\n@@ -') + 1;
  if (start === 0) return text;
  const [heading = '', ...lines] = whole.slice(start).split('\n');
  const countOn = (sign: string): number => lines.filter((line) => line[0] === ' ' || line[0] === sign).length;
  const counted = heading.replace(/^@@ -(\d+)\S* \+(\d+)\S*/, `@@ -$1,${countOn('-')} +$2,${countOn('+')}`);
  return `${whole.slice(0, start)}${[counted, ...lines].join('\n')}\n`;
}
