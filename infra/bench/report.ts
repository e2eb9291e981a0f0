import { statfsSync } from 'node:fs';
import { availableParallelism, cpus, machine, release, tmpdir, totalmem } from 'node:os';
import type { Contender } from './contender.ts';
import { crowd, type Samples } from './workload.ts';

export interface Result {
  readonly contender: Contender;
  readonly isRival: boolean;
  readonly rounds: Samples[];
}

interface Figure {
  readonly key: keyof Samples;
  readonly title: string;
  readonly show: (value: number) => string;
  /** The most that Detent may take: a multiple of the better rival's figure, or an amount. */
  readonly target?: { readonly ratio: number } | { readonly amount: number };
}

const milliseconds = (ms: number): string => `${ms.toFixed(1)} ms`;
const seconds = (ms: number): string => `${(ms / 1000).toFixed(2)} s`;
const mebibytes = (amount: number): string => `${Math.round(amount).toLocaleString('en')} MiB`;
const kilobytes = (bytes: number): string => `${(bytes / 1000).toFixed(1)} KB`;

const figures: readonly Figure[] = [
  { key: 'sendMs', title: 'send to first model request, warm', show: milliseconds, target: { ratio: 3 } },
  { key: 'stepMs', title: 'model reply to next request, one file read', show: milliseconds, target: { ratio: 1 } },
  {
    key: 'crowdMs',
    title: `${crowd.conversations} conversations × ${crowd.steps} steps at once`,
    show: seconds,
    target: { ratio: 0.75 },
  },
  { key: 'peakMiB', title: 'peak PSS in that run, all processes', show: mebibytes, target: { ratio: 1 } },
  { key: 'requestBytes', title: 'first request in Agent mode', show: kilobytes, target: { amount: 12_000 } },
  { key: 'openingMs', title: `opening the ${crowd.conversations}, with a first turn each`, show: seconds },
];

const tmpfsMagic = 0x01021994;

/** A Markdown table of medians, and what they were measured on. */
export function report(results: readonly Result[]): string {
  const header = ['Figure', ...results.map(({ contender }) => contender.name), 'Ratio', 'Target', 'Met'];
  const memory = `${Math.round(totalmem() / 2 ** 30)} GiB`;
  const lines = [
    table(
      header,
      figures.map((figure) => row(figure, results)),
    ),
    '',
    `Medians of all samples; rounds: ${results[0]?.rounds.length}. The ratio is Detent's figure over the better rival's.`,
    '',
    `- ${cpus()[0]?.model}, ${availableParallelism()} cores, ${memory}, Linux ${release()} ${machine()}`,
    ...results.map(({ contender }) => `- ${contender.name} ${contender.version}`),
  ];
  if (statfsSync(tmpdir()).type === tmpfsMagic) {
    lines.push(`- ${tmpdir()} is in memory, which makes commits too cheap. Set TMPDIR to a folder on a disk.`);
  }
  return lines.join('\n');
}

function row({ key, title, show, target }: Figure, results: readonly Result[]): string[] {
  const figureOf = ({ rounds }: Result): number => median(rounds.flatMap((samples) => samples[key]));
  const [own] = results.filter(({ isRival }) => !isRival).map(figureOf);
  const [best] = ascending(results.filter(({ isRival }) => isRival).map(figureOf));
  const ratio = own === undefined || best === undefined ? undefined : own / best;
  const cells = [title, ...results.map(figureOf).map(show), ratio === undefined ? '' : `${ratio.toFixed(2)}×`];
  if (!target) return [...cells, '', ''];
  return 'ratio' in target
    ? [...cells, `${target.ratio}×`, verdict(ratio, target.ratio)]
    : [...cells, show(target.amount), verdict(own, target.amount)];
}

function verdict(value: number | undefined, most: number): string {
  if (value === undefined) return '';
  return value <= most ? 'yes' : 'no';
}

function median(values: readonly number[]): number {
  const middle = ascending(values).slice(Math.floor((values.length - 1) / 2), Math.floor(values.length / 2) + 1);
  return middle.reduce((sum, value) => sum + value) / middle.length;
}

function ascending(values: readonly number[]): number[] {
  return values.toSorted((a, b) => a - b);
}

function table(header: string[], rows: string[][]): string {
  const widths = header.map((title, column) => Math.max(title.length, ...rows.map((row) => row[column]?.length ?? 0)));
  return [header, widths.map((width) => '-'.repeat(width)), ...rows]
    .map((cells) => `| ${widths.map((width, column) => cells[column]?.padEnd(width)).join(' | ')} |`)
    .join('\n');
}
