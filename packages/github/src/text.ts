import type { Nodes, PhrasingContent, RootContent } from 'mdast';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { toMarkdown } from 'mdast-util-to-markdown';

/** GitHub's limit on the body of a review, a comment or a pull request. */
export const longestBody = 65_536;

const zeroWidthSpace = '\u200b';
/** What starts a mention, a reference, a tag or a link. */
const active = /@|#(?!\s)|(?<![a-z])gh-(?=\d)|\/(?:issues|pull)\/(?=\d)|<(?!\s)|:(?=\/\/)|www(?=\.)/gi;
const webAddress = /(https?:\/\/[^\s<>]*[^\s<>.,;:)])/;
const reordering = /[\u202a-\u202e\u2066-\u2069]/g;
const deepBlocks = /^\ufeff?(?:[ \t>]|(?:[-+*]|\d+[.)])[ \t]){80}/m;
const mostInlineMarks = 600;
const mostLinesAndTags = 1000;
/** A table would cut code spans at their bars, and so set their contents free. */
const tableSyntax = [{ character: '|' }, { character: ':', atBreak: true }];

export function shorten(text: string, limit: number): string {
  return text.length <= limit ? text : `${text.slice(0, limit - 1).replace(/[\ud800-\udbff]$/, '')}…`;
}

/**
 * Untrusted Markdown, rewritten so that it pings, closes, loads and hides nothing, and leaves nothing open that
 * would swallow what follows. Code stays as it is, since GitHub does not act on it.
 */
export function harmlessMarkdown(text: string, limit: number): string {
  for (let room = limit; ; room = Math.ceil(room / 2)) {
    const result = rewrite(shorten(text, room).replace(reordering, ''));
    if (result.length <= limit) return result;
  }
}

/** Untrusted plain text, as one line of Markdown. */
export function harmlessLine(text: string, limit: number): string {
  const line = shorten(text.replace(reordering, '').replace(/\s+/g, ' ').trim(), limit);
  const children = line.split(/`([^`]+)`(?!`)/).flatMap((value, index): PhrasingContent[] => {
    return index % 2 ? [{ type: 'inlineCode', value }] : inert(value);
  });
  return write([{ type: 'paragraph', children }]);
}

export function codeSpan(text: string): string {
  return write([{ type: 'inlineCode', value: text.replace(reordering, '').replace(/\s/g, ' ') }]);
}

export function codeBlock(value: string, lang?: string): string {
  return write([{ type: 'code', lang, value }]);
}

function rewrite(source: string): string {
  // Markup that nests thousands deep takes minutes to parse, and then overflows the stack.
  if (deepBlocks.test(source) || source.split(/[*_[]/).length > mostInlineMarks) return codeBlock(source);
  // Each item of a list, and each tag that is left open, costs time in proportion to all the others.
  if (source.split(/[\n<]/).length > mostLinesAndTags) return codeBlock(source);
  return write(fromMarkdown(source).children.flatMap((node) => tame(node, source, 'root')));
}

function write(children: RootContent[]): string {
  return toMarkdown({ type: 'root', children }, { unsafe: tableSyntax, bullet: '-' }).trimEnd();
}

function tame(node: RootContent, source: string, parent: Nodes['type']): RootContent[] {
  switch (node.type) {
    case 'text':
      return inert(node.value);
    case 'code':
      // A suggestion has a button that commits it, and other languages are drawn rather than shown.
      return [
        { ...node, meta: null, lang: /suggestion|mermaid|math|json$|stl/i.test(node.lang ?? '') ? null : node.lang },
      ];
    case 'inlineCode':
      return [{ ...node, value: node.value.replace(/\s/g, ' ') }];
    case 'break':
    case 'thematicBreak':
      return [node];
    case 'heading':
      return tame({ type: 'paragraph', children: node.children }, source, parent);
    case 'paragraph':
    case 'blockquote':
    case 'list':
    case 'listItem':
    case 'emphasis':
    case 'strong':
      return [{ ...node, children: node.children.flatMap((child) => tame(child, source, node.type)) } as RootContent];
    default: {
      // HTML, images, links and their definitions can all hide something, so they are shown as they were typed.
      const typed = source.slice(node.position?.start.offset, node.position?.end.offset);
      const children = inert(node.type === 'link' && typed.startsWith('<') ? typed.slice(1, -1) : typed);
      return ['root', 'blockquote', 'listItem'].includes(parent) ? [{ type: 'paragraph', children }] : children;
    }
  }
}

/** Addresses stay links that show where they lead, but for those that would refer to an issue. */
function inert(text: string): PhrasingContent[] {
  return text.split(webAddress).flatMap((value, index): PhrasingContent[] => {
    // An empty node would hide from the writer that a backslash comes right before a code span.
    if (!value) return [];
    return index % 2 && !/\/(issues|pull)\/\d/i.test(value)
      ? [{ type: 'link', url: value, children: [{ type: 'text', value }] }]
      : [{ type: 'text', value: value.replace(active, `$&${zeroWidthSpace}`) }];
  });
}
