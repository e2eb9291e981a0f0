import fc from 'fast-check';
import type { Nodes } from 'mdast';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { gfmFromMarkdown } from 'mdast-util-gfm';
import { gfm } from 'micromark-extension-gfm';
import { expect, test } from 'vitest';
import { codeBlock, codeSpan, harmlessLine, harmlessMarkdown, shorten } from './text.ts';

const issue = 'https://github.com/acme/shop/issues/1';
const pieces = [
  ...[
    '@ada',
    '@acme/team',
    '&#64;ada',
    '&commat;ada',
    '\\@ada',
    'fixes #1',
    'acme/shop#1',
    'GH-1',
    issue,
    `<${issue}>`,
  ],
  ...[
    'https://example.com/',
    'www.example.com',
    `[here](${issue})`,
    '![](https://example.com/a.png)',
    '[a]: b',
    '[a]',
    '[^1]',
    '[^1]: ',
  ],
  ...[
    '<!--',
    '-->',
    '<details>',
    '<img src=x>',
    '</code>',
    '```',
    '```suggestion\n',
    '~~~',
    '`',
    '``',
    '`@ada`',
    '`a|@ada`',
  ],
  ...[
    '\n',
    '\n\n',
    '\r',
    ' ',
    '    ',
    '\t',
    '\\',
    '> ',
    '- ',
    '1. ',
    '# ',
    '---',
    '===',
    '|',
    '-|-',
    ':-',
    '*',
    '**',
    '_',
    '~',
  ],
  ...['@', '#', '1', 'ada', '<', '>', '&', '[', ']', '(', ')', '!', '\u202e', '🚀'],
];
const texts = fc.array(fc.constantFrom(...pieces), { maxLength: 14, size: 'max' }).map((parts) => parts.join(''));

/** What would ping, refer, load or hide, as GitHub's dialect reads it. It does not act on code. */
function effects(node: Nodes): string[] {
  if (node.type === 'text') return node.value.match(/@\w|#\d|\bgh-\d|\/issues\/\d/gi) ?? [];
  if (node.type === 'code') return node.lang === 'suggestion' ? ['suggestion'] : [];
  if (node.type === 'link') {
    const [label] = node.children;
    return label?.type === 'text' && label.value === node.url && !/\/issues\/\d/.test(node.url) ? [] : [node.url];
  }
  if (/html|image|definition|reference|table/i.test(node.type)) return [node.type];
  return 'children' in node ? node.children.flatMap(effects) : [];
}

test.each([
  ['Markdown', (text: string) => harmlessMarkdown(text, 1000)],
  ['Markdown that is cut short', (text: string) => harmlessMarkdown(text, 40)],
  ['a line', (text: string) => `### ${harmlessLine(text, 100)}`],
  ['a file name', (text: string) => codeSpan(`${text}:1`)],
  ['code', (text: string) => codeBlock(text)],
])('%s pings, closes, loads and swallows nothing', (_, write) => {
  fc.assert(
    fc.property(texts, (text) => {
      const tree = fromMarkdown(`${write(text)}\n\n## End`, {
        extensions: [gfm()],
        mdastExtensions: [gfmFromMarkdown()],
      });
      expect(effects(tree)).toEqual([]);
      expect(tree.children.at(-1)).toMatchObject({ type: 'heading', depth: 2 });
    }),
    { numRuns: 300, seed: 1, examples: [['_www.example.com'], [`${issue}\\\`@ada\``]] },
  );
});

test('leaves ordinary writing as it is', () => {
  const text =
    'With **no** items, `@total` is `a < b`. See <https://example.com/a#b>.\n\n- one\n- two\n\n```ts\n@Get() // fixes #1\n```';
  expect(harmlessMarkdown(text, 1000)).toBe(text);
  expect(harmlessLine('`total()`\n is wrong', 100)).toBe('`total()` is wrong');
});

test('keeps to its limit, whatever the text', () => {
  expect(shorten('ab🚀🚀', 4)).toBe('ab…');
  for (const text of [
    '@'.repeat(50_000),
    `${'>'.repeat(20_000)} @ada`,
    `${'*'.repeat(9000)}@ada${'*'.repeat(9000)}`,
    `${'- '.repeat(9000)}@ada`,
  ]) {
    const result = harmlessMarkdown(text, 30_000);
    expect(result.length).toBeLessThanOrEqual(30_000);
    expect(result).toMatch(/^```|@\u200b/);
  }
});
