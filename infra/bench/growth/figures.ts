export interface Figure {
  readonly name: string;
  readonly value: number;
  readonly unit: 'ms' | 'MiB' | '%' | '';
}

/** The same figures at the usual size and at ten times it. */
export interface Comparison {
  readonly title: string;
  readonly usual: readonly Figure[];
  readonly tenfold: readonly Figure[];
}

export const ms = (name: string, value: number): Figure => ({ name, value, unit: 'ms' });

export function percentile(samples: readonly number[], share: number): number {
  return samples.toSorted((one, other) => one - other)[Math.ceil(samples.length * share) - 1] ?? Number.NaN;
}

export async function timed(work: () => Promise<unknown>): Promise<number> {
  const began = performance.now();
  await work();
  return performance.now() - began;
}

export async function medianOf(times: number, sample: (round: number) => Promise<number>): Promise<number> {
  const samples: number[] = [];
  for (let round = 0; round < times; round++) samples.push(await sample(round));
  return percentile(samples, 0.5);
}

export async function compare(
  what: string,
  size: number,
  measure: (size: number) => Promise<Figure[]>,
): Promise<Comparison> {
  const title = `${size.toLocaleString('en')} and ${(size * 10).toLocaleString('en')} ${what}`;
  console.error(`Measuring ${title}`);
  return { title, usual: await measure(size), tenfold: await measure(size * 10) };
}

export function shown({ value, unit }: Figure): string {
  const digits = value < 10 && unit ? 1 : 0;
  const number = value.toLocaleString('en', { minimumFractionDigits: digits, maximumFractionDigits: digits });
  return unit === '%' ? `${number}%` : `${number} ${unit}`.trim();
}

export function table(comparisons: readonly Comparison[]): string {
  const rows = comparisons.flatMap(({ title, usual, tenfold }) => [
    `| **${title}** | | | |`,
    ...usual.map((small, at) => {
      const large = tenfold[at] ?? { ...small, value: Number.NaN };
      return `| ${small.name} | ${shown(small)} | ${shown(large)} | ${(large.value / small.value).toFixed(1)}× |`;
    }),
  ]);
  return ['| Figure | Usual | Ten times | Growth |', '| --- | --- | --- | --- |', ...rows].join('\n');
}
