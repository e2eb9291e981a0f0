import { createHash } from 'node:crypto';
import { quote } from './quote.ts';

const mark = 'Written by Detent';

/**
 * A step of bash that keeps a settings file up to date. The first line tells Detent's own file, and its version, from a
 * command's. So lines that a command has added stay until the settings change, and a warm command starts no process.
 */
export function writeSettings(path: string, text: string): string {
  const file = `"${path}"`;
  const read = `REPLY=; [[ -f ${file} && -r ${file} ]] && read -r -n 100 <${file}`;
  const isOurs = `$REPLY == *'${mark}'*`;
  if (text === '') return `${read}; [[ ${isOurs} ]] && rm -f ${file} 2>/dev/null`;

  const version = `${mark} (${createHash('sha256').update(text).digest('hex').slice(0, 12)})`;
  const firstLine = path.endsWith('.xml') ? `<!-- ${version} -->` : `# ${version}`;
  const isDue = `! -e ${file} || ( ${isOurs} && $REPLY != '${firstLine}' )`;
  const folder = `"${path.slice(0, path.lastIndexOf('/'))}"`;
  return `${read}; [[ ${isDue} ]] && (mkdir -p ${folder}; printf %s ${quote(`${firstLine}\n${text}`)} >${file}) 2>/dev/null`;
}
