const steps = [
  ['model', 'Store discount codes', 'A percentage or an amount, and an expiry.', []],
  ['cents', 'Count money in cents', 'So that 15% off never leaves half a cent.', []],
  ['admin', 'Let staff create codes', 'A page to add and retire them.', ['model']],
  ['check', 'Validate a code', 'Unknown, expired or already used.', ['model']],
  ['total', 'Take it off the total', 'In `src/total.js`, before tax.', ['model', 'cents']],
  ['field', 'Add the code field', 'It says why a code is refused.', ['check', 'total']],
  ['receipt', 'Show it on the receipt', 'A line above the tax.', ['total']],
  ['tests', 'Test the whole checkout', 'From a new code to its receipt.', ['admin', 'field', 'receipt']],
] as const;

export const discounts = {
  goal: 'Add discount codes to the checkout',
  nodes: steps.map(([key, title, description, dependsOn]) => ({ key, title, description, dependsOn })),
};
