import { once } from 'node:events';
import { get, type IncomingMessage } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { eventually, type Team } from '../../../tests/support/team.ts';
import { peakMemory, totalCpuMs } from '../memory.ts';
import { type Comparison, compare, type Figure, ms, percentile } from './figures.ts';
import type { Instance } from './instance.ts';
import { type SlowModel, withSlowModel, writtenAt } from './slow-model.ts';

const usualTurns = 20;
const watchMs = 6000;
/** Turns start, and end, evenly over this long. */
const spreadMs = 3000;

export const lagName = 'from the model to a tab’s stream, 95th percentile';

export function streaming(instance: Instance): Promise<Comparison> {
  return withSlowModel(instance.team, async (model) => {
    await stream(instance, model, usualTurns, watchMs / 3);
    return compare('turns streaming at once', usualTurns, (turns) => stream(instance, model, turns, watchMs));
  });
}

/** Each turn has a space, and a stream that follows it. One real tab shows the sidebar meanwhile. */
async function stream(instance: Instance, model: SlowModel, count: number, forMs: number): Promise<Figure[]> {
  const { team, pids, newTab, address } = instance;
  let lags: number[] = [];
  const spaces = [];
  const streams: IncomingMessage[] = [];
  for (let made = 0; made < count; made++) spaces.push(await team.space({ repoId: null }));
  for (const { conversationId } of spaces) streams.push(await follow(team, conversationId, (lag) => lags.push(lag)));
  const tab = await newTab();
  await tab.goto(address('/inbox'));
  await tab.getByText('Fix the total').first().waitFor();
  // The spinners would be drawn in software, on the cores that are being measured.
  await tab.addStyleTag({ content: '* { animation: none !important }' });
  let queries = 0;
  tab.on('request', (request) => {
    queries += /\/api\/trpc\/([^?]+)\?batch/.exec(request.url())?.[1]?.split(',').length ?? 0;
  });

  const sent = await Promise.all(
    spaces.map((space, at) => sleep((at * spreadMs) / count).then(() => space.send('Go.'))),
  );
  await eventually(async () => model.writing.size === count);
  await sleep(1000);
  lags = [];
  const cpuBefore = await totalCpuMs(pids);
  const memory = await peakMemory(pids, () => sleep(forMs), forMs / 2);
  const cpuMs = (await totalCpuMs(pids)) - cpuBefore;
  const watched = lags.splice(0);

  await Promise.all(spaces.map((_, at) => sleep((at * spreadMs) / count).then(() => model.finishOne())));
  for (const { turnId } of sent) {
    const { status, error } = await team.ended(turnId);
    if (status !== 'completed') throw new Error(`A streaming turn failed: ${error}`);
  }
  await tab.close();
  for (const open of streams) open.destroy();
  return [
    ms('from the model to a tab’s stream, median', percentile(watched, 0.5)),
    ms(lagName, percentile(watched, 0.95)),
    { name: 'CPU, of one core', value: (100 * cpuMs) / forMs, unit: '%' },
    { name: 'peak PSS', value: memory, unit: 'MiB' },
    { name: 'queries by another tab, as they start and end', value: queries, unit: '' },
  ];
}

/** Reads the stream that a tab would, and reports how old each piece of text is when it arrives. */
async function follow(team: Team, conversationId: string, onLag: (ms: number) => void): Promise<IncomingMessage> {
  const query = new URLSearchParams({ input: JSON.stringify({ workspaceId: team.workspaceId, conversationId }) });
  const request = get(`${team.server.url}/api/trpc/live.events?${query}`, { headers: { cookie: team.admin.cookie } });
  const [response] = (await once(request, 'response')) as [IncomingMessage];
  if (response.statusCode !== 200) throw new Error(`The live stream answered ${response.statusCode}.`);
  return response.setEncoding('utf8').on('data', (text: string) => {
    for (const time of writtenAt(text)) onLag(performance.now() - time);
  });
}
