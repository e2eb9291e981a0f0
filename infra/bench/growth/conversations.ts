import { setTimeout as sleep } from 'node:timers/promises';
import { say } from '../../../packages/testkit/src/index.ts';
import type { Tab } from '../../../tests/support/tabs.ts';
import { eventually, type TestSpace } from '../../../tests/support/team.ts';
import { copyRows } from './copies.ts';
import { type Comparison, compare, type Figure, medianOf, ms } from './figures.ts';
import type { Instance } from './instance.ts';
import { type SlowModel, withSlowModel } from './slow-model.ts';

const usualMessages = 1000;
const messagesPerPage = 100;
const turnsSinceCompaction = 50;
const replyMs = 1000;

const answer = `The total **ignores quantities**. Two things need to change:

- \`total\` must multiply each price by its quantity.
- The test should cover an empty cart.

Both are in \`src/total.js\`, and nothing else calls it.`;

export const openName = 'opening it, with an empty cache';

// Text, because the loader adds helpers to functions that the page does not have.
const shownAt = `new Promise((resolve) => {
  const look = () => requestAnimationFrame(document.querySelector('[role=log] li') ? () => resolve(performance.now()) : look);
  look();
})`;

export async function conversations(instance: Instance): Promise<Comparison> {
  const spaces = [
    await longConversation(instance, usualMessages),
    await longConversation(instance, usualMessages * 10),
  ];
  return withSlowModel(instance.team, (model) =>
    compare('messages in a conversation', usualMessages, (messages) =>
      measure(instance, model, spaces.shift() as TestSpace, messages),
    ),
  );
}

/** A turn is four entries, of which two are messages: a person's and the answer. */
async function longConversation(instance: Instance, messages: number): Promise<TestSpace> {
  const space = await instance.team.space({ repoId: null });
  const { id: turnId } = await space.run(say(answer));
  const turns = messages / 2;
  const compactedAt = turns - turnsSinceCompaction;
  const shift = `4 * n + (n >= ${compactedAt})::int`;
  const body = `case original.kind when 'reply'
    then original.body::jsonb || jsonb_build_object('sawSeq', 2 + ${shift}) else original.body::jsonb end`;
  const ofTurn = { where: `original.turn_id = '${turnId}'`, ids: ['turn_id'] };
  const copies = [
    { table: 'turns', where: `original.id = '${turnId}'`, ids: [] },
    { table: 'model_requests', ...ofTurn },
    { table: 'entries', ...ofTurn, set: { seq: `original.seq + ${shift}`, body } },
  ];
  await copyRows(instance, copies, 1, turns - 1);
  const compaction = { kind: 'compaction', summary: answer, sawSeq: 4 * compactedAt };
  await instance.sql.query(
    `with counted as (update conversations set last_seq = $2 where id = $1 returning workspace_id, id)
     insert into entries (id, workspace_id, conversation_id, seq, kind, body)
     select gen_random_uuid(), workspace_id, id, $3, 'compaction', $4 from counted`,
    [space.conversationId, 4 * turns + 1, compaction.sawSeq + 1, compaction],
  );
  return space;
}

async function measure(instance: Instance, model: SlowModel, space: TestSpace, messages: number): Promise<Figure[]> {
  const { team, newTab, address } = instance;
  const open = async (tab: Tab): Promise<number> => {
    await tab.goto(address(`/spaces/${space.spaceId}`), { waitUntil: 'commit' });
    return tab.evaluate<number>(shownAt);
  };
  const opening = await medianOf(3, async () => {
    const tab = await newTab();
    return open(tab).finally(() => tab.close());
  });

  /** Gives the time from sending to the model's request. */
  const converse = async (forMs: number, lastWords?: string): Promise<number> => {
    const sentAt = performance.now();
    const { turnId } = await space.send('And now?');
    const askedAt = await eventually(async () => [...model.writing.values()][0]);
    await sleep(forMs);
    model.finishOne(lastWords);
    await team.ended(turnId);
    return askedAt - sentAt;
  };
  const sending = await medianOf(15, () => converse(0));

  const tab = await newTab();
  await open(tab);
  const devtools = await tab.context().newCDPSession(tab);
  await devtools.send('Performance.enable');
  const metric = async (wanted: string): Promise<number> =>
    (await devtools.send('Performance.getMetrics')).metrics.find(({ name }) => name === wanted)?.value ?? Number.NaN;
  const pageCpuMs = async (work: () => Promise<unknown>): Promise<number> => {
    const before = await metric('ThreadTime');
    await work();
    return ((await metric('ThreadTime')) - before) * 1000;
  };
  const until = (isSo: string): Promise<unknown> => eventually(() => tab.evaluate(isSo));
  const log = `document.querySelector('[role=log]')`;
  const showReply = (): Promise<number> =>
    medianOf(3, () =>
      pageCpuMs(async () => {
        await converse(replyMs);
        await until(`${log}.ariaBusy === 'false'`);
      }),
    );
  const showEarlier = (): Promise<number> =>
    pageCpuMs(async () => {
      const rows = `${log}.firstChild.childElementCount`;
      const before = await tab.evaluate<number>(rows);
      await tab.evaluate(`${log}.scrollTop = 0; ${log}.querySelector('button').click()`);
      await until(`${rows} > ${before}`);
    });

  const replying = await showReply();
  let paging = 0;
  for (let shown = 0; shown < messages / 10; shown += messagesPerPage) paging += await showEarlier();
  await tab.evaluate(`${log}.scrollTop = ${log}.scrollHeight`);
  const replyingLater = await showReply();
  await devtools.send('HeapProfiler.collectGarbage');
  const heap = (await metric('JSHeapUsedSize')) / 2 ** 20;
  await tab.close();
  return [
    ms(openName, opening),
    ms('send to first model request', sending),
    ms('the page’s CPU for a reply that streams for 1 s', replying),
    ms('the page’s CPU to go back through a tenth of it', paging),
    ms('the page’s CPU for a reply after that', replyingLater),
    { name: 'the page’s heap after that', value: heap, unit: 'MiB' },
  ];
}
