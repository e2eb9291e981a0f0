import { type ReactNode, useState } from 'react';
import { z } from 'zod';
import { Input } from '~/shared/ui/field.tsx';
import { addDays } from './periods.ts';

/** Days in the viewer's zone. Both count. */
export interface DateRange {
  readonly from?: string;
  readonly to?: string;
}

const [min, max] = ['2000-01-01', '2099-12-31'];

/** Anyone can edit an address, so what is no date counts as none. */
export function readRange(search: Pick<URLSearchParams, 'get'>): DateRange {
  const day = (name: string): string | undefined => {
    const given = z.iso.date().safeParse(search.get(name)).data;
    return given && given >= min && given <= max ? given : undefined;
  };
  return { from: day('from'), to: day('to') };
}

/** As the server takes a period: up to, but not including, a moment. */
export function momentsOf({ from, to }: DateRange): DateRange {
  const midnight = (day: string): string => new Date(`${day}T00:00`).toISOString();
  return { from: from && midnight(from), to: to && midnight(addDays(to, 1)) };
}

export function DateRangeFields({
  range,
  onChange,
}: {
  range: DateRange;
  onChange: (change: DateRange) => void;
}): ReactNode {
  return (
    <div className="flex items-center gap-2 text-muted text-sm">
      <DayField label="From" day={range.from} onChange={(from) => onChange({ from })} />
      <span aria-hidden>to</span>
      <DayField label="To" day={range.to} onChange={(to) => onChange({ to })} />
    </div>
  );
}

function DayField({
  label,
  day = '',
  onChange,
}: {
  label: string;
  day?: string;
  onChange: (day: string) => void;
}): ReactNode {
  // A year is typed through 0002, 0020 and 0202, and none of those may reach the address.
  const [typed, setTyped] = useState(day);
  const [seen, setSeen] = useState(day);
  if (day !== seen) {
    setSeen(day);
    setTyped(day);
  }
  return (
    <Input
      type="date"
      aria-label={label}
      className="h-8 w-36 text-ink"
      min={min}
      max={max}
      value={typed}
      onChange={({ target }) => {
        setTyped(target.value);
        if (target.validity.valid) onChange(target.value);
      }}
    />
  );
}
