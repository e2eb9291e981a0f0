import type { Node } from './literal-markers.ts';

/** In Markdown these drop the backslash of `C:\_old`, turn `&amp;` into `&`, and hide a line such as `[a]: b`. */
const swallowing = ['characterEscape', 'hardBreakEscape', 'characterReference', 'definition'];

interface Parser {
  data(): { micromarkExtensions?: unknown[] };
}

/** A remark plugin for Markdown that people edit, to whom a backslash or a single `#` is rarely markup. */
export function keepTypedSigns(this: Parser): (tree: Node, file: { toString(): string }) => void {
  const data = this.data();
  data.micromarkExtensions = [...(data.micromarkExtensions ?? []), { disable: { null: swallowing } }];
  return (tree, file) => restoreHashes(tree, file.toString());
}

function restoreHashes(node: Node, source: string): void {
  node.children &&= node.children.map((child) => {
    const typed =
      child.type === 'heading' ? source.slice(child.position?.start.offset, child.position?.end.offset) : '';
    if (/^#(?!#)[^\n]*$/.test(typed)) return { type: 'paragraph', children: [{ type: 'text', value: typed }] };
    restoreHashes(child, source);
    return child;
  });
}
