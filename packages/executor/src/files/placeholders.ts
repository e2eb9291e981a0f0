import { isUtf8 } from 'node:buffer';
import { ExecutorError } from '../error.ts';
import { type Masker, placeholder } from '../secrets/masker.ts';

const lineEnd = /[\r\n]/;

/** Puts back the lines of `old` that a read showed with a mask, wherever `content` repeats them as they were shown. */
export async function withMaskedLinesKept(content: string, old: Buffer, masker: Masker): Promise<string> {
  if (!isUtf8(old)) return content;
  const text = new TextDecoder().decode(old);
  // Masking keeps line breaks, so the lines of both texts pair up.
  const [real, shown] = [text.split(lineEnd), (await masker.maskLarge(text)).split(lineEnd)];
  const behind = new Map<string, string[]>();
  for (const [at, line] of shown.entries()) {
    if (!line.includes(placeholder)) continue;
    if (!behind.has(line)) behind.set(line, []);
    behind.get(line)?.push(real[at] ?? line);
  }
  const counts = new Map<string, number>();
  for (const line of content.split(lineEnd)) if (behind.has(line)) counts.set(line, (counts.get(line) ?? 0) + 1);
  // Lines that look alike can be told apart only by their order, so none may have been added or removed.
  for (const [line, lines] of behind) if (lines.length !== counts.get(line)) behind.delete(line);
  for (const lines of behind.values()) lines.reverse();
  return content.replace(/[^\r\n]+/g, (line) => behind.get(line)?.pop() ?? line);
}

/** A model that copies what it was shown would put the mask in place of working code. */
export function refuseNewPlaceholders(content: Buffer, old: Buffer): void {
  if (placeholdersIn(content) <= placeholdersIn(old)) return;
  throw new ExecutorError(
    `Nothing was written, because the text has ${placeholder}, which is only how a hidden value is shown. Use edit_file on the text around it, or read the value from the environment. If you mean those very characters, write them with the shell.`,
  );
}

function placeholdersIn(bytes: Buffer): number {
  let count = 0;
  for (let at = bytes.indexOf(placeholder); at >= 0; at = bytes.indexOf(placeholder, at + 1)) count++;
  return count;
}
