/** In milliseconds. */
export interface Period {
  readonly from: number;
  readonly to: number;
}

export interface TimeScale {
  /** The time that it shows, which leaves out the breaks. */
  readonly length: number;
  /** Long waits in which nothing ran. A night's pause would otherwise squeeze all the work into a line. */
  readonly breaks: readonly Period[];
  /** Round amounts of the time that it shows, from zero. */
  readonly ticks: readonly number[];
  /** How far along a moment lies, from 0 to 1. */
  place(moment: number): number;
}

const shortestBreak = 10_000;
const mostTicks = 5;
const tickSeconds = [1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800, 3600, 7200, 21_600, 43_200];
const day = 86_400_000;

export function timeScale(periods: readonly Period[]): TimeScale {
  const sorted = periods.toSorted((one, other) => one.from - other.from);
  const start = sorted[0]?.from ?? 0;
  const breaks: Period[] = [];
  let end = start;
  for (const { from, to } of sorted) {
    if (from - end >= shortestBreak) breaks.push({ from: end, to: from });
    end = Math.max(end, to);
  }

  const shownBy = (moment: number): number => moment - start - lengthOf(breaks.filter(({ to }) => to <= moment));
  const length = Math.max(1000, shownBy(end));
  const least = length / mostTicks;
  const tick = tickSeconds.map((seconds) => seconds * 1000).find((ms) => ms >= least) ?? Math.ceil(least / day) * day;
  const ticks = Array.from({ length: Math.ceil(length / tick) }, (_, at) => at * tick);
  return { length, breaks, ticks, place: (moment) => shownBy(moment) / length };
}

export function lengthOf(periods: readonly Period[]): number {
  return periods.reduce((sum, { from, to }) => sum + to - from, 0);
}
