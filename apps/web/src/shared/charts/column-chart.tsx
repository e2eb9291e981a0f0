import type { ReactNode } from 'react';
import { cn } from '~/shared/ui/cn.ts';
import type { Tone } from '~/shared/ui/status.tsx';
import { Tooltip } from '~/shared/ui/tooltip.tsx';
import { sum } from './periods.ts';

interface Column {
  readonly label: string;
  /** One for each series. */
  readonly values: readonly number[];
  /** Its values in words. */
  readonly text: string;
  /** It has a further part of unknown size, so it is never drawn as nothing. */
  readonly isOpenEnded?: boolean;
}

interface ColumnChartProps {
  readonly title: string;
  /** The whole in a few words, and a key to the colours. */
  readonly summary: ReactNode;
  /** Of each series, from the bottom up. */
  readonly tones: readonly Tone[];
  readonly columns: readonly Column[];
  readonly formatTick: (value: number) => string;
  /** The smallest step of the scale. */
  readonly step?: number;
}

/** In the light, the tones for text are too dark to tell apart side by side. */
const fills: Record<Tone, string> = {
  neutral: 'bg-wire',
  mode: 'bg-mode/80',
  good: 'bg-[light-dark(#2f9e5b,var(--color-good))]',
  warn: 'bg-[light-dark(#e8b14f,var(--color-warn))]',
  bad: 'bg-bad',
};
const hatched = 'bg-[repeating-linear-gradient(135deg,var(--color-muted)_0_1px,transparent_1px_4px)]';

/** Stacked columns. A screen reader gets the same figures as a table. */
export function ColumnChart({ title, summary, tones, columns, formatTick, step = 1 }: ColumnChartProps): ReactNode {
  const highest = Math.max(0, ...columns.map(({ values }) => sum(values, (value) => value)));
  const top = 2 * roundUp(Math.max(step, highest / 2));
  const hasScale = highest > 0 || !columns.some(({ isOpenEnded }) => isOpenEnded);
  return (
    <figure className="relative flex min-w-0 flex-col rounded-lg border p-4">
      <figcaption className="flex-1">
        <span className="block font-medium text-sm">{title}</span>
        <span className="mt-1.5 flex min-h-5 flex-wrap items-center gap-x-3 gap-y-1 text-sm tabular-nums">
          {summary}
        </span>
      </figcaption>
      <div aria-hidden className="mt-6 grid grid-cols-[auto_1fr] gap-x-2 gap-y-2 text-muted text-xs tabular-nums">
        <div className="-my-2 flex flex-col justify-between text-right">
          {hasScale && [top, top / 2, 0].map((tick) => <span key={tick}>{formatTick(tick)}</span>)}
        </div>
        <div className="relative flex h-32 min-w-0 border-y border-b-line-strong">
          <span className="absolute inset-x-0 top-1/2 border-t" />
          {columns.map(({ label, values, text, isOpenEnded }) => (
            <Tooltip key={label} content={`${label}: ${text}`}>
              <div className="relative flex min-w-0 flex-1 flex-col-reverse items-center hover:bg-hover *:w-3/4 *:max-w-6 *:shrink-0 *:last:rounded-t-xs">
                {tones.map(
                  (tone, at) =>
                    Boolean(values[at]) && (
                      <span
                        key={tone}
                        className={cn('min-h-0.5 border-transparent border-t bg-clip-padding', fills[tone])}
                        style={{ height: `${((values[at] ?? 0) / top) * 100}%` }}
                      />
                    ),
                )}
                {isOpenEnded && <span className={cn('h-4', hatched)} />}
              </div>
            </Tooltip>
          ))}
        </div>
        <div className="col-start-2 flex justify-between">
          <span>{columns[0]?.label}</span>
          {columns.length > 1 && <span>{columns.at(-1)?.label}</span>}
        </div>
      </div>
      <div className="sr-only">
        <table aria-label={title}>
          <tbody>
            {columns
              .filter(({ values, isOpenEnded }) => isOpenEnded || values.some(Boolean))
              .map(({ label, text }) => (
                <tr key={label}>
                  <th scope="row">{label}</th>
                  <td>{text}</td>
                </tr>
              ))}
          </tbody>
        </table>
      </div>
    </figure>
  );
}

/** Explains the mark on an open-ended column. */
export function OpenEndedKey({ children }: { children: ReactNode }): ReactNode {
  return (
    <span className="flex items-center gap-1.5 text-muted text-xs">
      <span className={cn('size-3 shrink-0 rounded-xs', hatched)} />
      {children}
    </span>
  );
}

function roundUp(value: number): number {
  const power = 10 ** Math.floor(Math.log10(value));
  return power * Math.ceil(value / power);
}
