import { axisLabels, axisNames, outcomeLabels, verdictOutcomes } from '@detent/verdicts';
import type { ReactNode } from 'react';
import { ColumnChart } from '~/charts/column-chart.tsx';
import { CostChart } from '~/charts/cost-chart.tsx';
import type { DateRange } from '~/charts/date-range.tsx';
import { addDays, periodsOf, sum, today } from '~/charts/periods.ts';
import type { Outputs } from '~/client/trpc.ts';
import { Meter } from '~/runs/meter.tsx';
import { Section } from '~/settings/section.tsx';
import { cn } from '~/ui/cn.ts';
import { OutcomeBadge } from '~/ui/outcome.tsx';

type Trends = Outputs['verdict']['trends'];

/** With no first day chosen, the charts go back at least this far, so that one day's column is not the whole picture. */
const shortestDays = 14;

export function TrendCharts({ days, range }: Pick<Trends, 'days'> & { range: DateRange }): ReactNode {
  const known = days.map(({ day }) => day);
  const last = range.to ?? [today(), ...known].sort().at(-1) ?? today();
  const first = range.from ?? [addDays(last, 1 - shortestDays), ...known].sort()[0] ?? last;
  const { unit, periods } = periodsOf(days, first, last);
  return (
    <div className="grid grid-cols-1 gap-4 lg:grid-cols-2">
      <ColumnChart
        title={`Rounds per ${unit}, by their last verdict`}
        summary={verdictOutcomes.map((outcome) => (
          <span key={outcome} className="flex items-center gap-1.5">
            <OutcomeBadge outcome={outcome} />
            {sum(days, (day) => day[outcome]).toLocaleString('en')}
          </span>
        ))}
        tones={['good', 'warn', 'bad']}
        columns={periods.map(({ label, rows }) => {
          const values = verdictOutcomes.map((outcome) => sum(rows, (day) => day[outcome]));
          const text = verdictOutcomes.map((outcome, at) => `${outcomeLabels[outcome]} ${values[at]}`).join(', ');
          return { label, values, text };
        })}
        formatTick={(value) => value.toLocaleString('en')}
      />
      <CostChart
        title={`Cost per ${unit}`}
        costs={periods.map(({ label, rows }) => ({
          label,
          knownMicros: sum(rows, (day) => day.knownMicros),
          hasUnpriced: rows.some((day) => day.unpricedRounds > 0),
        }))}
      />
    </div>
  );
}

const fates = [
  { key: 'confirmed', label: 'Confirmed', tone: 'good', className: '' },
  { key: 'disputed', label: 'Disputed', tone: 'warn', className: 'max-sm:hidden' },
  { key: 'fixed', label: 'Fixed', tone: 'good', className: 'max-sm:hidden' },
  { key: 'dismissed', label: 'Dismissed', tone: 'neutral', className: '' },
] as const;

export function Reviewers({ reviewers }: Pick<Trends, 'reviewers'>): ReactNode {
  const rows = axisNames.flatMap((axis) =>
    reviewers.filter((row) => row.axis === axis).map((row) => ({ ...row, name: axisLabels[axis] })),
  );
  return (
    <Section title="Reviewers" description="What became of each one’s findings in this period, whatever the verdict.">
      <div className="rounded-lg border">
        <table className="w-full table-fixed text-left text-sm tabular-nums [&_:is(th,td)]:px-2 [&_:is(th,td)]:py-2.5 sm:[&_:is(th,td)]:px-4">
          <thead className="text-muted text-xs [&_th]:font-medium">
            <tr>
              <th scope="col" className="max-sm:w-26">
                Reviewer
              </th>
              <th scope="col" className="w-16 sm:w-24">
                Found
              </th>
              {fates.map(({ key, label, className }) => (
                <th key={key} scope="col" className={className}>
                  {label}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((row) => (
              <tr key={row.axis} className="border-t">
                <th scope="row" className="font-medium">
                  {row.name}
                </th>
                <td>{row.found.toLocaleString('en')}</td>
                {fates.map(({ key, label, tone, className }) => (
                  <td key={key} className={cn('text-xs', className)}>
                    {Math.round((row[key] / row.found) * 100)}% <span className="text-muted">({row[key]})</span>
                    <Meter label={label} tone={tone} value={row[key]} max={row.found} className="mt-1" />
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </Section>
  );
}
