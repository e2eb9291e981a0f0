import { testHeader } from './sample.ts';
import type { Work } from './work.ts';

/** The line that makes the sample's bug reachable. */
export const discountingLine = '  return settle(total(items, discountFor(code)));';

const codes = `const codes = new Map([
  ['WELCOME10', 1000],
  ['THANKS5', 500],
]);

/** Cents off. An unknown code is worth nothing. */
export function discountFor(code = '') {
  return codes.get(code.trim().toUpperCase()) ?? 0;
}
`;

const codesTest = `${testHeader}
import { discountFor } from '../src/codes.js';

test('knows a code however it is typed', () => {
  assert.equal(discountFor(' welcome10 '), 1000);
});

test('gives nothing for an unknown code', () => {
  assert.equal(discountFor('FREE'), 0);
});
`;

export const discountingCheckout = `import { total } from './cart.js';
import { discountFor } from './codes.js';
import { settle } from './payments.js';

export function checkout(items, code) {
${discountingLine}
}
`;

const discountTest = `${testHeader}
import { checkout } from '../src/checkout.js';

test('takes a gift code off the total', () => {
  const items = [{ name: 'Mug', cents: 1200, quantity: 2 }];
  assert.deepEqual(checkout(items, 'WELCOME10'), { charge: 1400 });
});
`;

const guide = `# Gift codes

| Code      | Takes off |
| --------- | --------- |
| WELCOME10 | $10       |
| THANKS5   | $5        |

Customers enter one at checkout, in any letter case.
`;

/** The test that the plan lacks. It fails until the bug is mended. */
export const regressionTest = `${testHeader}
import { checkout } from '../src/checkout.js';

test('never pays the customer for using a gift code', () => {
  const items = [{ name: 'Sticker', cents: 200, quantity: 1 }];
  assert.deepEqual(checkout(items, 'WELCOME10'), { charge: 0 });
});
`;

export const giftCodes: readonly Work[] = [
  {
    key: 'codes',
    title: 'Look up gift codes',
    description: 'Add `src/codes.js`, with `discountFor(code)` in cents. Test odd spelling and unknown codes.',
    dependsOn: [],
    files: { 'src/codes.js': codes, 'test/codes.test.js': codesTest },
    summary: 'Added `discountFor`, with two tests.',
  },
  {
    key: 'guide',
    title: 'List the codes for staff',
    description: 'Write `docs/gift-codes.md`: each code, and what it takes off.',
    dependsOn: [],
    files: { 'docs/gift-codes.md': guide },
    summary: 'Listed both codes in `docs/gift-codes.md`.',
  },
  {
    key: 'checkout',
    title: 'Take a code at checkout',
    description: 'Let `checkout` in `src/checkout.js` take a code, and pass its discount to `total`. Test one order.',
    dependsOn: ['codes'],
    files: { 'src/checkout.js': discountingCheckout, 'test/discount.test.js': discountTest },
    summary: '`checkout` takes a gift code off the total, with a test.',
  },
];
