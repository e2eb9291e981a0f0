import { setTimeout as sleep } from 'node:timers/promises';
import type { Conversation } from './contender.ts';
import type { Director, TurnTimes } from './director.ts';
import { peakMemory } from './memory.ts';
import type { Processes } from './processes.ts';
import type { SourceFile } from './repository.ts';

export const crowd = { conversations: 20, steps: 20 };

const warmUp = { turns: 10, reads: 2 };
const sending = { turns: 20, reads: 0 };
const reading = { turns: 2, reads: 20 };

/** Lets whatever follows a turn finish, so that the next one meets an idle agent. */
const restMs = 50;

/** Every sample that one round takes of each figure. */
export type Samples = Record<'sendMs' | 'stepMs' | 'crowdMs' | 'peakMiB' | 'requestBytes' | 'openingMs', number[]>;

interface Workbench {
  readonly open: () => Promise<Conversation>;
  readonly director: Director;
  readonly files: readonly SourceFile[];
  readonly processes: Processes;
}

export async function runWorkload(bench: Workbench): Promise<Samples> {
  return { ...(await alone(bench)), ...(await together(bench)) };
}

async function alone({
  open,
  director,
  files,
}: Workbench): Promise<Pick<Samples, 'sendMs' | 'stepMs' | 'requestBytes'>> {
  const conversation = await open();
  // No file is read twice: an agent may skip a repeated read, or stop a model that goes in circles.
  const unread = [...files];
  async function play({ turns, reads }: typeof warmUp): Promise<TurnTimes[]> {
    const times: TurnTimes[] = [];
    while (times.length < turns) {
      times.push(await director.turn(conversation, unread.splice(0, reads)));
      await sleep(restMs);
    }
    return times;
  }

  const requestBytes = (await play(warmUp)).slice(0, 1).map((turn) => turn.firstRequestBytes);
  const sendMs = (await play(sending)).map((turn) => turn.firstRequestMs);
  const stepMs = (await play(reading)).flatMap((turn) => turn.stepsMs);
  await conversation.close();
  return { requestBytes, sendMs, stepMs };
}

async function together(bench: Workbench): Promise<Pick<Samples, 'crowdMs' | 'peakMiB' | 'openingMs'>> {
  const { open, director, files, processes } = bench;
  const openedAt = performance.now();
  const conversations = await Promise.all(
    Array.from({ length: crowd.conversations }, async () => {
      const conversation = await open();
      // A first turn keeps process start-up and the making of checkouts out of the run that counts.
      await director.turn(conversation, files.slice(-1));
      return conversation;
    }),
  );
  const openingMs = [performance.now() - openedAt];
  await sleep(restMs);

  const crowdMs: number[] = [];
  const peak = await peakMemory(processes.pids, async () => {
    const sentAt = performance.now();
    await Promise.all(conversations.map((conversation) => director.turn(conversation, files.slice(0, crowd.steps))));
    crowdMs.push(performance.now() - sentAt);
  });
  await Promise.all(conversations.map((conversation) => conversation.close()));
  return { openingMs, crowdMs, peakMiB: [peak] };
}
