import type { Result } from '@detent/transcript';
import { call, type Move, numberOf, read, type Scene, say, troubleIn } from '../scene.ts';
import { discountingLine } from '../shop/gift-codes.ts';
import { faultyLine, mendedLine } from '../shop/sample.ts';

const title = 'A gift code can make the shop pay the customer';
const readPath = [read('src/checkout.js'), read('src/cart.js'), read('src/payments.js')];
const onlyScripted = 'A scripted reviewer knows one bug, and would miss any other.';

type Reviewing = Generator<Move, { summary: string } | { trouble: string }, readonly Result[]>;

/** The script's own finding, where a brief lists it as still standing. */
function standingIn(brief: string): string | undefined {
  const listed = brief.split('\n').findLast((line) => line.startsWith('{"id"') && line.includes(title));
  return listed?.match(/^\{"id":"([^"]+)","status":"(?:open|consensusReady)"/)?.[1];
}

/** Plays a reviewer's scene, and signs off with its last words, unless it met trouble. */
function* signedOff(scene: Reviewing): Scene {
  const conclusion = yield* scene;
  if ('trouble' in conclusion) return conclusion.trouble;
  const trouble = troubleIn(yield say(conclusion.summary, call('sign_off', conclusion)));
  return trouble ? `I could not sign off.${trouble}` : 'I have signed off.';
}

export const reviewCorrectness = (brief: string): Scene => signedOff(followTheMoney(brief));

/** The reviewers of security and of tests. */
export const reviewQuietly = (): Scene => signedOff(readTheDiff());

export const checkFindings = (brief: string): Scene => signedOff(refute(brief));

function* followTheMoney(brief: string): Reviewing {
  const [checkout, cart] = yield say('I will follow the money beyond the diff, from cart to card.', ...readPath);
  const [passedAt, faultAt, mendedAt] = [
    numberOf(discountingLine, checkout),
    numberOf(faultyLine, cart),
    numberOf(mendedLine, cart),
  ];
  const id = standingIn(brief);
  if (id && mendedAt) {
    const reason = `\`total\` now stops at zero (src/cart.js:${mendedAt}), so no discount can become a refund.`;
    const trouble = troubleIn(yield say('The cause is gone.', call('mark_review_node_fixed', { id, reason })));
    return trouble
      ? { trouble: `I could not mark the finding as fixed.${trouble}` }
      : { summary: `The finding is fixed. ${onlyScripted}` };
  }
  if (!passedAt || !faultAt) return { summary: `No discount can become a refund here. ${onlyScripted}` };
  if (brief.includes(title))
    return { summary: 'The code is as it was when I recorded my finding, so I have nothing to add.' };

  const trouble = troubleIn(
    yield say(
      'The tests pass, but none of them has an order smaller than its gift code.',
      call('add_review_node', {
        kind: 'bug',
        priority: 'P0',
        confidence: 0.95,
        title,
        body: `Buy a $2 sticker with \`WELCOME10\`. \`total\` (src/cart.js:${faultAt}) gives −800 cents, and \`settle\` takes a negative amount for a refund. The customer gets the sticker **and $8**, as often as they like.`,
        anchor: { file: 'src/checkout.js', startLine: passedAt, endLine: passedAt },
      }),
    ),
  );
  return trouble
    ? { trouble: `I could not record my finding.${trouble}` }
    : { summary: `I recorded one finding. ${onlyScripted}` };
}

function* readTheDiff(): Reviewing {
  const trouble = troubleIn(yield say('I will read the change.', call('git_diff', {})));
  return trouble
    ? { trouble: `I could not read it.${trouble}` }
    : { summary: 'My script has no finding on this axis. A real model may have.' };
}

function* refute(brief: string): Reviewing {
  const id = standingIn(brief);
  if (!id)
    return { summary: 'Scripted summary: these findings are not in my script, so I neither confirm nor dispute them.' };
  const [, cart] = yield say('I will try to refute the finding.', ...readPath);
  const faultAt = numberOf(faultyLine, cart);
  if (!faultAt)
    return { summary: 'Scripted summary: the line that the finding blames has changed, so I cannot confirm it.' };

  const reason = `Nothing between src/cart.js:${faultAt} and \`settle\` stops a negative total: 200 − 1000 is refunded as 800.`;
  const trouble = troubleIn(yield say('It holds.', call('confirm_review_node', { id, reason })));
  return trouble
    ? { trouble: `I could not confirm the finding.${trouble}` }
    : {
        summary:
          'Scripted summary: a gift code that is worth more than the order is paid out as a refund. Buy a $2 sticker with `WELCOME10`, and the shop sends you the sticker and $8.',
      };
}
