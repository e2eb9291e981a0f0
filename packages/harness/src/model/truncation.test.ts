import { expect, test } from 'vitest';
import { truncationOf } from './truncation.ts';

const filled = (line: string, chars: number) => line.repeat(Math.ceil(chars / line.length));
const code = filled('  const total = items.reduce((sum, item) => sum + item.price, 0);\n', 75_000);
const padded = filled(`${' '.repeat(60)}x,\n${'-'.repeat(80)}\n`, 75_000);

// biome-ignore format: a table
test.each([
  ['a context of 4,096',                  true,  code,                         4096],
  ['a context of 8,192',                  true,  code,                         8192],
  ['a context that is nearly enough',     true,  code.slice(0, 24_000),        4095],
  ['a context of an odd size',            true,  code,                         6000],
  ['a context too small for Chinese',     true,  filled('合计每件商品', 25_000), 4096],
  ['a usual tokenizer',                   false, code,                         19_000],
  ['a frugal tokenizer',                  false, code,                         10_500],
  ['a count that happens to be round',    false, code,                         16_384],
  ['text that is mostly padding',         false, padded,                       2500],
  ['a frugal count of Russian',           false, filled('сумма заказа ', 40_000), 7000],
  ['a server that counts nothing',        false, code,                         0],
])('%s is taken for a cut prompt: %s', (_, isCut, text, inputTokens) => {
  const usage = { inputTokens, outputTokens: 10, cacheReadTokens: 0, cacheWriteTokens: 0 };
  const truncation = truncationOf({ system: '', tools: [], dialogue: [{ from: 'user', text }] }, usage);
  expect(truncation?.countedTokens).toBe(isCut ? inputTokens : undefined);
});
