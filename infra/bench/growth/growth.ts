import { conversations, openName } from './conversations.ts';
import { type Comparison, shown, table } from './figures.ts';
import { history } from './history.ts';
import { idle } from './idle.ts';
import { withInstance } from './instance.ts';
import { repositories } from './repositories.ts';
import { lagName, streaming } from './streaming.ts';

/** Gives the report. `command` is the production build's `detent.js`. */
export async function growth(command: string): Promise<string> {
  const { cpu, memory } = await withInstance(command, idle);
  const comparisons: Comparison[] = [];
  for (const measure of [streaming, conversations, repositories, history]) {
    comparisons.push(await withInstance(command, measure));
  }

  const figure = (size: 'usual' | 'tenfold', wanted: string): number =>
    comparisons.flatMap((comparison) => comparison[size]).find(({ name }) => name === wanted)?.value ?? Number.NaN;
  const targets = {
    'Text within 150 ms at the 95th percentile': figure('tenfold', lagName) <= 150,
    'A long conversation opens in the same time, within a fifth':
      figure('tenfold', openName) <= figure('usual', openName) * 1.2,
    [`Idle under 2% of a core (${shown(cpu)})`]: cpu.value < 2,
    [`Idle under 350 MiB (${shown(memory)})`]: memory.value < 350,
  };
  const verdicts = Object.entries(targets).map(([target, isMet]) => `- ${target}: ${isMet ? 'met' : 'missed'}.`);
  return ['', table(comparisons), '', ...verdicts].join('\n');
}
