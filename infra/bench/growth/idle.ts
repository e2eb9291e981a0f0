import { setTimeout as sleep } from 'node:timers/promises';
import { totalCpuMs, totalPss } from '../memory.ts';
import type { Figure } from './figures.ts';
import type { Instance } from './instance.ts';

const settleMs = 15_000;
/** A whole minute, so that it holds one poll and one tidying. */
const watchMs = 60_000;

/** After a browser has opened a space and had a reply, and has gone. */
export async function idle({ team, pids, newTab, address }: Instance): Promise<{ cpu: Figure; memory: Figure }> {
  console.error('Measuring an idle instance');
  const space = await team.space();
  await space.run();
  const tab = await newTab();
  await tab.goto(address(`/spaces/${space.spaceId}`));
  await tab.getByText('Done.').waitFor();
  await tab.context().browser()?.close();

  await sleep(settleMs);
  const before = await totalCpuMs(pids);
  await sleep(watchMs);
  return {
    cpu: { name: 'of a core', value: (100 * ((await totalCpuMs(pids)) - before)) / watchMs, unit: '%' },
    memory: { name: 'PSS', value: await totalPss(pids), unit: 'MiB' },
  };
}
