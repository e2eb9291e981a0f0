import type { ReactNode } from 'react';
import { type DateRange, DateRangeFields } from '~/shared/charts/date-range.tsx';
import { addDays, today } from '~/shared/charts/periods.ts';
import { changeQuery } from '~/shared/ui/change-query.ts';
import { Select } from '~/shared/ui/field.tsx';

export type Days = Required<DateRange>;

const lastDays = (days: number, to = today()): Days => ({ from: addDays(to, 1 - days), to });
const monthUpTo = (to: string): Days => ({ from: `${to.slice(0, 8)}01`, to });

export function withDefaults({ from, to }: DateRange): Days {
  const fallback = lastDays(30, to);
  return { from: from ?? fallback.from, to: fallback.to };
}

export function PeriodPicker({ range }: { range: Days }): ReactNode {
  const thisMonth = monthUpTo(today());
  const presets = new Map([
    ['Last 7 days', lastDays(7)],
    ['Last 30 days', lastDays(30)],
    ['Last 90 days', lastDays(90)],
    ['Last 365 days', lastDays(365)],
    ['This month', thisMonth],
    ['Last month', monthUpTo(addDays(thisMonth.from, -1))],
  ]);
  const [chosen = ''] = [...presets].find(([, { from, to }]) => from === range.from && to === range.to) ?? [];
  return (
    <search aria-label="Usage" className="flex flex-wrap items-center gap-2">
      <Select
        aria-label="Period"
        className="h-8 w-36"
        value={chosen}
        onChange={({ target }) => changeQuery({ ...presets.get(target.value) })}
      >
        {!chosen && <option value="">Chosen days</option>}
        {[...presets.keys()].map((label) => (
          <option key={label}>{label}</option>
        ))}
      </Select>
      <DateRangeFields range={range} onChange={(change) => changeQuery({ ...range, ...change })} />
    </search>
  );
}
