/** The sample's bug. Nothing passes a discount yet, so it does no harm until the tour's plan is built. */
export const faultyLine = '  return subtotal(items) - discount;';
export const mendedLine = '  return Math.max(0, subtotal(items) - discount);';

export const testHeader = Object.entries({ assert: 'node:assert/strict', '{ test }': 'node:test' })
  .map(([names, module]) => `import ${names} from '${module}';`)
  .join('\n');

const readme = `# Corner shop

The checkout of a very small shop, and the sample project of Detent's tour. Amounts are in cents.

Run the tests with \`node --test\`. There is nothing to install.
`;

const cart = `export function subtotal(items) {
  return items.reduce((sum, item) => sum + item.cents * item.quantity, 0);
}

export function total(items, discount = 0) {
${faultyLine}
}
`;

const payments = `/** Moves money. A negative amount goes back to the customer's card. */
export function settle(cents) {
  return cents < 0 ? { refund: -cents } : { charge: cents };
}
`;

const checkout = `import { total } from './cart.js';
import { settle } from './payments.js';

export function checkout(items) {
  return settle(total(items));
}
`;

const checkoutTest = `${testHeader}
import { checkout } from '../src/checkout.js';

test('charges for every item', () => {
  const items = [
    { name: 'Tea', cents: 450, quantity: 2 },
    { name: 'Mug', cents: 1200, quantity: 1 },
  ];
  assert.deepEqual(checkout(items), { charge: 2100 });
});

test('charges nothing for an empty cart', () => {
  assert.deepEqual(checkout([]), { charge: 0 });
});
`;

export const sample = {
  name: 'corner-shop',
  checkCommand: 'node --test',
  files: {
    'README.md': readme,
    'package.json': `{\n  "name": "corner-shop",\n  "private": true,\n  "type": "module",\n  "scripts": { "test": "node --test" }\n}\n`,
    'src/cart.js': cart,
    'src/checkout.js': checkout,
    'src/payments.js': payments,
    'test/checkout.test.js': checkoutTest,
  },
} as const;
