import { outcomeLabels, verdictOutcomes } from '@detent/verdicts';
import type { ReactNode } from 'react';
import { ColumnChart } from '~/shared/charts/column-chart.tsx';
import { CostChart } from '~/shared/charts/cost-chart.tsx';
import type { DateRange } from '~/shared/charts/date-range.tsx';
import { addDays, periodsOf, sum, today } from '~/shared/charts/periods.ts';
import type { Outputs } from '~/shared/client/trpc.ts';
import { OutcomeBadge } from '../badges.tsx';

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
