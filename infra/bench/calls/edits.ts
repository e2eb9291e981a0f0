import { call, say } from '../../../packages/testkit/src/index.ts';
import { type Comparison, compare, medianOf, ms, timed } from '../growth/figures.ts';
import type { Instance } from '../growth/instance.ts';

const usualBytes = 1_250_000;
const rounds = 5;

export async function edits(instance: Instance): Promise<Comparison> {
  await measure(instance, 1000);
  return compare('bytes on one line', usualBytes, async (bytes) => [
    ms('a turn that replaces every fifth character', await measure(instance, bytes)),
  ]);
}

async function measure({ team }: Instance, bytes: number): Promise<number> {
  const space = await team.space({ files: { 'bundle.js': 'f(0);'.repeat(bytes / 5) } });
  const edit = async (round: number): Promise<void> => {
    const input = { path: 'bundle.js', oldText: String(round), newText: String(round + 1), replaceAll: true };
    const { status, error } = await space.run(call('edit_file', input), say('Done.'));
    if (status !== 'completed') throw new Error(`A turn failed: ${error}`);
  };
  // The first turn also writes the checkout.
  await edit(0);
  const median = await medianOf(rounds, (round) => timed(() => edit(round + 1)));
  const failed = (await space.results()).find(({ status }) => status !== 'ok');
  if (failed) throw new Error(`An edit failed: ${failed.text}`);
  return median;
}
