import { call, numberOf, read, type Scene, say, troubleIn, write } from '../scene.ts';
import { giftCodes, regressionTest } from '../shop/gift-codes.ts';
import { receipts } from '../shop/receipts.ts';
import { faultyLine, mendedLine, sample } from '../shop/sample.ts';

const allWork = [...giftCodes, ...receipts];
const runTests = call('shell', { command: sample.checkCommand });
const complete = (outcome: 'done' | 'failed', summary: string): ReturnType<typeof call> =>
  call('complete_ticket', { outcome, summary: `Scripted summary: ${summary}` });

/** `ticket` is its title and description, either of which a person may have edited. */
export function* doTicket(ticket: string): Scene {
  const work = allWork.find(({ title, description }) => ticket.includes(title) || ticket.includes(description));
  if (!work) {
    const why = 'This ticket is not in my script, so it needs a real model. Skip it to let the run go on.';
    yield say(why, complete('failed', why));
    return 'You can add a model under Settings, Providers.';
  }
  const trouble = troubleIn(
    yield say(`My ticket is “${work.title}”, and I have a worktree of my own to do it in.`, ...write(work.files)),
  );
  if (trouble) {
    yield say('I could not write the files.', complete('failed', `The files could not be written.${trouble}`));
    return 'The ticket has failed. An operator can retry it.';
  }
  yield say('The files are written.', complete('done', work.summary));
  return 'It counts as done once the tests pass and Detent has merged it.';
}

export function* synthesize(): Scene {
  const [diff] = yield say('I will read what was merged.', call('git_diff', {}));
  const merged = allWork.filter(({ files }) => Object.keys(files).every((path) => diff?.text.includes(`b/${path}`)));
  const lines = merged.map(({ summary }) => `- ${summary}`).join('\n');
  return `Scripted summary of the merged work:\n\n${lines || 'None of it is work that my script knows.'}`;
}

export function* buildHere(): Scene {
  const files = giftCodes.flatMap((work) => write(work.files));
  const unwritten = troubleIn(yield say('This is Agent mode, so now I can write.', ...files));
  if (unwritten) return `I could not write the files.${unwritten}`;
  const failure = troubleIn(yield say('Now the tests.', runTests));
  return failure
    ? `The plan is built, but the tests did not pass.${failure}`
    : 'The plan is built, and the tests pass.';
}

export function* fix(): Scene {
  const [cart] = yield say('I will check the finding against the code first.', read('src/cart.js'));
  if (numberOf(mendedLine, cart)) return '`total` already stops at zero, so there is nothing left for me to mend.';
  if (!numberOf(faultyLine, cart)) return 'This is not the code that my script knows, so I have changed nothing.';

  const unwritten = troubleIn(
    yield say(
      'It is right: `total` can go below zero. This is Agent mode, so I can mend it, and add the test that was missing.',
      call('edit_file', { path: 'src/cart.js', oldText: faultyLine, newText: mendedLine }),
      ...write({ 'test/small-order.test.js': regressionTest }),
    ),
  );
  if (unwritten) return `I could not change the files.${unwritten}`;

  const results = yield say('Now the tests.', runTests);
  const failure = troubleIn(results);
  if (failure) return `The fix is written, but I have no passing tests to show for it.${failure}`;
  const count = results[0]?.text.match(/\bpass (\d+)/)?.[1];
  return `A gift code now takes an order down to $0 and no further. All ${count ?? 'the'} tests pass, the new one included.`;
}
