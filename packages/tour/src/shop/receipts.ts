import { testHeader } from './sample.ts';
import type { Work } from './work.ts';

const receipt = `import { total } from './cart.js';

const dollars = (cents) => '$' + (cents / 100).toFixed(2);

export function receipt(items) {
  const lines = items.map(({ name, cents, quantity }) => [quantity, 'x', name, dollars(cents * quantity)].join(' '));
  return [...lines, 'Total ' + dollars(total(items))].join('\\n');
}
`;

const receiptTest = `${testHeader}
import { receipt } from '../src/receipt.js';

test('prints each item and the total', () => {
  assert.equal(receipt([{ name: 'Tea', cents: 450, quantity: 2 }]), '2 x Tea $9.00\\nTotal $9.00');
});
`;

const guide = `# Receipts

\`receipt(items)\` gives a line for each item, then the total:

    2 x Tea $9.00
    Total $9.00
`;

export const roles = [
  { key: 'developer', title: 'Scripted developer', instructions: 'Write small functions, in the style of `src/`.' },
  { key: 'tester', title: 'Scripted tester', instructions: 'Test what a customer would see.' },
  { key: 'writer', title: 'Scripted writer', instructions: 'Write for the staff of the shop, with an example.' },
];

export const receipts: readonly (Work & { readonly role: string })[] = [
  {
    key: 'print',
    role: 'developer',
    title: 'Print a receipt',
    description: 'Add `src/receipt.js`, with `receipt(items)`: a line for each item, then the total.',
    dependsOn: [],
    files: { 'src/receipt.js': receipt },
    summary: 'Added `receipt`.',
  },
  {
    key: 'test',
    role: 'tester',
    title: 'Test the receipt',
    description: 'Check the exact text of a receipt in `test/receipt.test.js`.',
    dependsOn: ['print'],
    files: { 'test/receipt.test.js': receiptTest },
    summary: 'A test checks the exact text of a receipt.',
  },
  {
    key: 'explain',
    role: 'writer',
    title: 'Explain receipts to staff',
    description: 'Write `docs/receipts.md`, with an example.',
    dependsOn: [],
    files: { 'docs/receipts.md': guide },
    summary: 'Wrote `docs/receipts.md`.',
  },
];
