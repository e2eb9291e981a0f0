import { createHash } from 'node:crypto';
import { lstat, readlink, unlink } from 'node:fs/promises';
import { basename, dirname, join, posix } from 'node:path';
import { cannot, type Located, readExisting, writeInPlace } from '@detent/executor';
import { benchOf, type CallContext, type Handler } from '../calls/handler.ts';
import { Failure } from '../failure.ts';
import { replaceText } from './replace-text.ts';

const previewBytes = 30_000;

export const writeFile: Handler<'write_file'> = {
  async run({ path, content }, context) {
    const located = await (await benchOf(context)).locate(path);
    await writeInPlace(located, content);
    return { text: `Wrote ${Buffer.byteLength(content)} bytes to ${located.path}.` };
  },
};

export const editFile: Handler<'edit_file'> = {
  async run({ path, ...edit }, context) {
    const located = await (await benchOf(context)).locate(path);
    const { bytes, count } = replaceText(await readExisting(located), edit);
    await writeInPlace(located, bytes);
    return { text: `Edited ${located.path}${count > 1 ? ` in ${count} places` : ''}.` };
  },
};

export const deleteFile: Handler<'delete_file'> = {
  async preview({ path }, context) {
    const doomed = await locateEntry(path, context);
    const bytes = doomed.isLink ? Buffer.from(await readlink(doomed.file)) : await readExisting(doomed);
    return {
      title: `Delete ${doomed.path}`,
      diff: removal(doomed.path, bytes),
      fingerprint: createHash('sha256').update(bytes).digest('hex'),
    };
  },
  async run({ path }, context) {
    const doomed = await locateEntry(path, context);
    await unlink(doomed.file).catch(cannot('delete', doomed.path));
    return { text: `Deleted ${doomed.path}.` };
  },
};

/** Deleting a symlink removes the link, not what it leads to. */
async function locateEntry(typed: string, context: CallContext): Promise<Located & { isLink: boolean }> {
  const bench = await benchOf(context);
  await bench.locate(typed);
  const folder = await bench.locate(dirname(typed));
  const [file, path] = [join(folder.file, basename(typed)), posix.join(folder.path, basename(typed))];
  const stats = await lstat(file).catch(cannot('delete', path));
  if (stats.isDirectory()) throw new Failure(`${path} is a folder. Delete its files one by one.`);
  return { file, path, isLink: stats.isSymbolicLink() };
}

function removal(path: string, bytes: Buffer): string | undefined {
  if (bytes.length === 0 || bytes.length > previewBytes || bytes.includes(0)) return undefined;
  const lines = bytes.toString().replace(/\n$/, '').split('\n');
  const header = [
    `diff --git a/${path} b/${path}`,
    'deleted file mode 100644',
    `--- a/${path}`,
    '+++ /dev/null',
    `@@ -1,${lines.length} +0,0 @@`,
  ];
  return `${[...header, ...lines.map((line) => `-${line}`)].join('\n')}\n`;
}
