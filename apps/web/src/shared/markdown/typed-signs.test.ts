import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import ReactMarkdown from 'react-markdown';
import remarkGfm from 'remark-gfm';
import { expect, test } from 'vitest';
import { keepLiteralMarkers } from './literal-markers.ts';
import { keepTypedSigns } from './typed-signs.ts';

const remarkPlugins = [remarkGfm, keepLiteralMarkers, keepTypedSigns];
const html = (text) => renderToStaticMarkup(createElement(ReactMarkdown, { remarkPlugins }, text));

test.each([
  '# of retries is 3, in C#',
  '#',
  'C:\\_old\\.config and \\\\server\\share',
  'Match \\d+\\.\\d+\\$ or \\*a\\*',
  'make \\\nall',
  'Show &amp; and &#35;',
  '[timeout]: 30',
])('%j keeps its characters', (text) => {
  expect(html(text)).toBe(renderToStaticMarkup(createElement('p', null, text)));
});

test('subheadings, lists and code still render', () => {
  expect(html('## Steps\n- Run `a\\b`\n- # of items').replaceAll('\n', '')).toBe(
    '<h2>Steps</h2><ul><li>Run <code>a\\b</code></li><li># of items</li></ul>',
  );
});
