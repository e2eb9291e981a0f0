import { objectId } from '../names.ts';
import type { Git } from '../run.ts';

/** PCRE2 compiles a pattern into at most 64 KB, with two bytes for each of these. */
const maxPatternBytes = 20_000;
const notInWord = String.raw`(?:(?<!\w)|(?!\w))`;

/**
 * Those of the texts that stand in some text file of the commit, other than inside a longer word. Of very many texts, it
 * looks only for the shortest.
 */
export async function textsIn(git: Git, commit: string, texts: readonly string[]): Promise<string[]> {
  let room = maxPatternBytes;
  const asked = texts
    .filter((text) => /^[^\n\0]+$/.test(text))
    .sort((one, other) => one.length - other.length)
    .filter((text) => {
      room -= Buffer.byteLength(text) + 2;
      return room >= 0;
    });
  if (asked.length === 0) return [];

  // One pattern reads the files once. The longest text wins at each place, and the shorter ones are found within it.
  const args = ['grep', '-I', '-h', '--only-matching', '--perl-regexp', '-f', '-', objectId(commit), '--'];
  const options = { task: 'search the files', input: anyOf(asked.toReversed()), accept: [1], maxBytes: 2 ** 24 };
  const found = [...new Set((await git.text(args, options)).split('\n'))].join('\n');
  return asked.filter((text) => found.includes(text) && new RegExp(anyOf([text])).test(found));
}

function anyOf(texts: readonly string[]): string {
  return `${notInWord}(?:${texts.map((text) => text.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&')).join('|')})${notInWord}`;
}
