/** A day, a week or a month, with the rows that fall in it. */
export interface Period<Row> {
  readonly label: string;
  readonly rows: Row[];
}

const dayMs = 86_400_000;

/** Days are `YYYY-MM-DD` in the viewer's zone. Counting them in UTC keeps every one 24 hours long. */
const timeOf = (day: string): number => Date.parse(day);
const format = (time: number, options: Intl.DateTimeFormatOptions): string =>
  new Date(time).toLocaleDateString([], { ...options, timeZone: 'UTC' });

const units = [
  { upToDays: 92, name: 'day', startOf: (time: number) => time, shows: { month: 'short', day: 'numeric' } },
  {
    upToDays: 550,
    name: 'week',
    startOf: (time: number) => time - ((new Date(time).getUTCDay() + 6) % 7) * dayMs,
    shows: { month: 'short', day: 'numeric', year: 'numeric' },
  },
] as const;
const month = {
  name: 'month',
  startOf: (time: number) => new Date(time).setUTCDate(1),
  shows: { month: 'short', year: 'numeric' },
} as const;

/** Every period from one day to another, the empty ones too, in a unit that keeps them few enough to draw. */
export function periodsOf<Row extends { day: string }>(
  rows: readonly Row[],
  first: string,
  last: string,
): { unit: string; periods: Period<Row>[] } {
  const days = (timeOf(last) - timeOf(first)) / dayMs + 1;
  const { name, startOf, shows } = units.find(({ upToDays }) => days <= upToDays) ?? month;
  const periods = new Map<number, Period<Row>>();
  for (let time = timeOf(first); time <= timeOf(last); time += dayMs) {
    const start = startOf(time);
    if (!periods.has(start)) periods.set(start, { label: format(start, shows), rows: [] });
  }
  for (const row of rows) periods.get(startOf(timeOf(row.day)))?.rows.push(row);
  return { unit: name, periods: [...periods.values()] };
}

export function addDays(day: string, days: number): string {
  return new Date(timeOf(day) + days * dayMs).toISOString().slice(0, 10);
}

export function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export function sum<Row>(rows: readonly Row[], value: (row: Row) => number): number {
  return rows.reduce((total, row) => total + value(row), 0);
}

/** A browser that cannot tell its zone says so, and shows times in UTC. */
export function viewersTimeZone(): string | undefined {
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  return timeZone === 'Etc/Unknown' ? undefined : timeZone;
}
