import { expect, test } from 'vitest';
import { splitAtFences, splitAtLinks } from './typed-parts.ts';

test.each([
  'pkg/__init__.py and *.js or *.ts, 2*3*4',
  '# no\n  - list\n\n\\_x &amp; `y`',
  'a\n```\nnever closed',
  '```js const a\nb',
])('%j stays as it is', (text) => {
  expect(splitAtFences(text)).toEqual([{ text }]);
});

test('code between fences is set off, with any shorter fence in it', () => {
  expect(splitAtFences('See\n\n````MD\n```\nx\n```\n````\nthere')).toEqual([
    { text: 'See' },
    { text: '```\nx\n```', language: 'md' },
    { text: 'there' },
  ]);
});

test('an address ends before the punctuation after it', () => {
  expect(splitAtLinks('(at https://example.com/a_b?c=1), ok')).toEqual([
    '(at ',
    'https://example.com/a_b?c=1',
    '), ok',
  ]);
});

test('an address keeps a bracket that it opened, and no other', () => {
  const links = (text) => splitAtLinks(text).filter((_, at) => at % 2);
  expect(links('(https://example.com/a) and (https://example.com/Go_(game)).')).toEqual([
    'https://example.com/a',
    'https://example.com/Go_(game)',
  ]);
});
