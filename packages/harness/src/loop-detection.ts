import { callsOf, type Entry, type Notice } from '@detent/transcript';
import { Failure } from './failure.ts';

const warnAfter = 4;
const stopAfter = 8;

/** Steps that are compared. A loop longer than this is left to the turn's caps. */
const memory = 40;

/** Warns, and then stops, a model whose steps bring nothing new: the same calls again, with the same results. */
export function detectLoops(own: readonly Entry[]): Notice[] {
  const sinceMessage = own.slice(own.findLastIndex(({ body }) => body.kind === 'message') + 1);
  const repeats = trailingRepeats(steps(sinceMessage));
  if (repeats >= stopAfter) {
    throw new Failure(
      `The agent was stopped for going round in circles: ${repeats} steps in a row repeated earlier calls, with the same results. Tell it what to try instead.`,
    );
  }
  if (repeats !== warnAfter) return [];
  return [
    {
      kind: 'notice',
      topic: 'loop',
      text: 'Warned that it is repeating itself',
      prompt: `Your last ${repeats} steps repeated earlier calls and got the same results. Try something else, or say what blocks you. If you go on in circles, the turn will be stopped.`,
    },
  ];
}

interface Step {
  readonly calls: string;
  /** Results can be large, so this is worked out only for calls that come again, and once. */
  outcome(): string;
}

function steps(entries: readonly Entry[]): Step[] {
  const replies = entries.flatMap(({ body }, at) => (body.kind === 'reply' ? [{ body, at }] : [])).slice(-memory);
  return replies.map(({ body, at }, nth) => {
    let known: string | undefined;
    return {
      calls: JSON.stringify(callsOf(body).map(({ name, input }) => [name, input])),
      outcome: () => (known ??= outcomeOf(entries.slice(at, replies[nth + 1]?.at))),
    };
  });
}

/** Two runs of the same tests differ in how long they took. */
function outcomeOf(entries: readonly Entry[]): string {
  const results = entries.map(({ body }) => (body.kind === 'result' ? body.text : ''));
  return results.join('').replace(/\b[\d.]{1,20} ?m?s\b|duration_ms:? [\d.]+/g, '');
}

function trailingRepeats(all: readonly Step[]): number {
  const isNew = (step: Step, at: number): boolean =>
    !all.slice(0, at).some((earlier) => earlier.calls === step.calls && earlier.outcome() === step.outcome());
  return all.length - 1 - all.findLastIndex(isNew);
}
