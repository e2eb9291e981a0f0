import { call, read, type Scene, say, troubleIn, write } from '../scene.ts';
import { discountingCheckout, giftCodes } from '../shop/gift-codes.ts';
import { receipts, roles } from '../shop/receipts.ts';
import { asNode } from '../shop/work.ts';

export function* plan(): Scene {
  const unread = troubleIn(yield say('I will start with the checkout.', read('src/checkout.js'), read('src/cart.js')));
  if (unread) return `My script needs the sample project, and I cannot read it here.${unread}`;

  const [attempt] = yield say(
    'This looks small. I will skip the plan and just change the file, as an eager model might.',
    ...write({ 'src/checkout.js': discountingCheckout }),
  );
  const lesson =
    attempt?.status === 'refused'
      ? '**Refused.** Plan mode has no tool that writes, so it makes no difference what I try.'
      : 'My script expected Plan mode to refuse that.';
  const unsent = troubleIn(
    yield say(
      `${lesson} Here is a plan instead.`,
      call('submit_plan', { goal: 'Accept gift codes at checkout', nodes: giftCodes.map(asNode) }),
    ),
  );
  return unsent
    ? `The plan was not accepted.${unsent}`
    : 'Three steps, two of them side by side. I cannot approve my own plan, so it waits for you.';
}

export function* orchestrate(): Scene {
  const unread = troubleIn(yield say('I will see what a receipt has to show.', read('src/cart.js')));
  if (unread) return `My script needs the sample project, and I cannot read it here.${unread}`;

  const unsent = troubleIn(
    yield say(
      'This splits well between a developer, a tester and a writer.',
      call('propose_orchestration', {
        goal: 'Give customers a receipt',
        roles,
        tickets: receipts.map((work) => ({ ...asNode(work), role: work.role })),
        synthesis: { role: 'writer', instructions: 'Say what the shop can do now.' },
        budget: { maxCostUsd: 2 },
      }),
    ),
  );
  return unsent
    ? `The proposal was not accepted.${unsent}`
    : 'Three roles, three tickets and a ceiling of $2. No agent is hired and no ticket exists until an operator approves.';
}
