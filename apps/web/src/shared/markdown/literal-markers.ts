/** The little of a Markdown tree's node that matters here. */
export interface Node {
  readonly type: string;
  readonly value?: string;
  readonly position?: { readonly start: { readonly offset?: number }; readonly end: { readonly offset?: number } };
  children?: Node[];
}

/** A remark plugin: the `_` and `*` of `__init__.py`, `*.js` and `2*3*4` stay text, where Markdown would drop them. */
export function keepLiteralMarkers(): (tree: Node, file: { toString(): string }) => void {
  return (tree, file) => void restore(tree, file.toString());
}

function restore(node: Node, source: string): Node[] {
  node.children &&= node.children.flatMap((child) => restore(child, source));
  if (node.type !== 'emphasis' && node.type !== 'strong') return [node];
  const start = node.position?.start.offset ?? 0;
  const end = node.position?.end.offset ?? 0;
  const marker = source.slice(start, start + (node.type === 'strong' ? 2 : 1));
  const touchesCode = /[\w/\\]/.test(source.charAt(start - 1)) || /^(\.?\w|\/)/.test(source.slice(end, end + 2));
  const isGlob = marker === '*' && /[./]/.test(source.charAt(start + 1));
  if (marker !== '__' && !touchesCode && !isGlob) return [node];
  return [{ type: 'text', value: marker }, ...(node.children ?? []), { type: 'text', value: marker }];
}
