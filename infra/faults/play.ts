import { setTimeout as sleep } from 'node:timers/promises';
import { liveWork } from './checks.ts';
import { Dice } from './dice.ts';
import { deal, type Kind, kinds } from './fault-kinds.ts';
import type { Stage } from './stage.ts';
import { until } from './wait.ts';
import { orchestrate } from './workload/orchestrate.ts';
import { review } from './workload/review.ts';
import { answerInbox, talk } from './workload/talk.ts';

export interface Options {
  readonly seed: string;
  readonly faults: number;
}

export interface Struck {
  readonly kind: Kind;
  /** Until work had resumed. Infinite if it never did. */
  readonly seconds: number;
}

const talkers = ['ann', 'bob', 'cy'];
const longestGapMs = 500;

/** Keeps the workload going while the faults strike, one after another, and then lets it finish. */
export async function play(
  stage: Stage,
  { seed, faults }: Options,
  onStruck?: (struck: Struck, number: number) => void,
): Promise<Struck[]> {
  const noteLetDown = (error: Error): void => void stage.notes.letDowns.push(error.message);
  let isStriking = true;
  let isWorking = true;
  async function repeat(
    user: string,
    goOn: () => boolean,
    work: (dice: Dice, name: string, first: boolean) => Promise<void>,
  ): Promise<void> {
    for (let count = 1; goOn(); count++) {
      const name = `${user}${count}`;
      await work(new Dice(seed, name), name, count === 1).catch(noteLetDown);
      await sleep(200);
    }
  }

  const striking = (): boolean => isStriking;
  const inbox = repeat(
    'inbox',
    () => isWorking,
    (dice) => answerInbox(stage, dice),
  );
  const workload = Promise.all([
    ...talkers.map((user) => repeat(user, striking, (dice, name, first) => talk(stage, dice, name, first, striking))),
    repeat('order', striking, (_, name) => orchestrate(stage, name)),
    repeat('pull', striking, (dice, name) => review(stage, dice, name)),
  ]);

  const struck: Struck[] = [];
  for (const kind of deal(new Dice(seed, 'faults'), faults)) {
    const dice = new Dice(seed, `fault${struck.length}`);
    await sleep(dice.below(longestGapMs));
    const ms = await kinds[kind].strike(stage, dice).catch(noteLetDown);
    const fault = { kind, seconds: (ms ?? Number.POSITIVE_INFINITY) / 1000 };
    const number = struck.push(fault);
    onStruck?.(fault, number);
    if (ms === undefined) break;
  }

  isStriking = false;
  await workload;
  await until('the last work to end', async () => (await liveWork(stage)).length === 0).catch(noteLetDown);
  isWorking = false;
  await inbox;
  return struck;
}
