import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { Markdown } from './markdown.tsx';

const heading = '# Title\n\n';
const html = (body) => renderToStaticMarkup(createElement(Markdown, { text: heading + body }));

test.each([
  ['characters', (amount) => 'a'.repeat(amount - heading.length), 40_001],
  ['levels of quotes', (amount) => `${'> '.repeat(amount)}a`, 50],
  ['levels of lists', (amount) => `${'- '.repeat(amount)}a`, 50],
  ['marks in one block', (amount) => 'a ~ '.repeat(amount), 2000],
])('text with too many %s is shown as it was written', (_what, bodyWith, tooMany) => {
  expect(html(bodyWith(tooMany - 1))).not.toContain('# Title');
  expect(html(bodyWith(tooMany))).toContain('# Title');
});

test('marks are counted for each block', () => {
  expect(html(`${'a ~ '.repeat(1500)}\n\n`.repeat(2))).not.toContain('# Title');
});
