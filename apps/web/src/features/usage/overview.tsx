import type { ReactNode } from 'react';
import { ColumnChart } from '~/shared/charts/column-chart.tsx';
import { CostChart } from '~/shared/charts/cost-chart.tsx';
import { periodsOf, sum } from '~/shared/charts/periods.ts';
import { compact, describeCost } from '~/shared/wording/usage.ts';
import { type Share, tokensOf, type Usage } from './figures.ts';
import type { Days } from './period.tsx';

export function Totals({ total }: { total: Usage }): ReactNode {
  const { requests, unpricedRequests, inputTokens, cachedTokens, outputTokens } = total;
  const figures = [
    { label: 'Cost', value: describeCost(total) },
    {
      label: 'Requests',
      value: requests.toLocaleString('en'),
      detail: unpricedRequests > 0 && `${compact(unpricedRequests)} with no known price`,
    },
    {
      label: 'Input tokens',
      value: compact(inputTokens),
      detail: cachedTokens > 0 && `${Math.round((cachedTokens / inputTokens) * 100)}% from the cache`,
    },
    { label: 'Output tokens', value: compact(outputTokens) },
  ];
  return (
    <dl className="grid grid-cols-2 gap-4 rounded-lg border p-4 sm:flex sm:justify-between">
      {figures.map(({ label, value, detail }) => (
        <div key={label} className="min-w-0">
          <dt className="text-muted text-xs">{label}</dt>
          <dd className="mt-0.5 font-semibold text-lg tabular-nums">{value}</dd>
          {detail && <dd className="text-muted text-xs">{detail}</dd>}
        </div>
      ))}
    </dl>
  );
}

export function Charts({ days, range }: { days: readonly Share[]; range: Days }): ReactNode {
  const dated = days.map((share) => ({ ...share, day: share.name }));
  const { unit, periods } = periodsOf(dated, range.from, range.to);
  return (
    <div className="grid grid-cols-1 gap-4 sm:grid-cols-2">
      <CostChart
        title={`Cost per ${unit}`}
        costs={periods.map(({ label, rows }) => ({
          label,
          knownMicros: sum(rows, (day) => day.knownMicros),
          hasUnpriced: rows.some((day) => day.costMicros === null),
        }))}
      />
      <ColumnChart
        title={`Tokens per ${unit}`}
        summary={`${compact(sum(days, tokensOf))} tokens`}
        tones={['neutral']}
        columns={periods.map(({ label, rows }) => {
          const tokens = sum(rows, tokensOf);
          return { label, values: [tokens], text: `${tokens.toLocaleString('en')} tokens` };
        })}
        formatTick={compact}
      />
    </div>
  );
}
