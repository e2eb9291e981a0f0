import type { Handler } from '../calls/handler.ts';
import { replaceText } from './replace-text.ts';

const previewBytes = 30_000;

export const writeFile: Handler<'write_file'> = {
  async run({ path, content }, { environment }) {
    const written = await (await environment()).files.write(path, content);
    return { text: `Wrote ${Buffer.byteLength(content)} bytes to ${written}.` };
  },
};

export const editFile: Handler<'edit_file'> = {
  async run({ path: typed, ...edit }, { environment }) {
    const { path, count } = await (await environment()).files.edit(typed, (bytes) => replaceText(bytes, edit));
    return { text: `Edited ${path}${count > 1 ? ` in ${count} places` : ''}.` };
  },
};

export const deleteFile: Handler<'delete_file'> = {
  async preview({ path: typed }, { environment }) {
    const { path, size, text, digest } = await (await environment()).files.readEntry(typed);
    const diff = text && size <= previewBytes ? removal(path, text) : undefined;
    return { title: `Delete ${path}`, diff, fingerprint: digest };
  },
  async run({ path }, { environment }) {
    return { text: `Deleted ${await (await environment()).files.remove(path)}.` };
  },
};

function removal(path: string, text: string): string {
  const lines = text.replace(/\n$/, '').split('\n');
  const header = [
    `diff --git a/${path} b/${path}`,
    'deleted file mode 100644',
    `--- a/${path}`,
    '+++ /dev/null',
    `@@ -1,${lines.length} +0,0 @@`,
  ];
  return `${[...header, ...lines.map((line) => `-${line}`)].join('\n')}\n`;
}
