import { autonomyLabels } from '@detent/modes';
import { describeBudget, type Range } from '@detent/plans';
import type { ReactNode } from 'react';
import { errorMessage, type Outputs } from '~/shared/client/trpc.ts';
import { count } from '~/shared/wording/count.ts';
import { describeDuration } from '~/shared/wording/duration.ts';
import { dollars } from '~/shared/wording/usage.ts';

export type Forecast = Outputs['proposal']['forecast'];

/** Under "Propose only" no agent could build anything, so a run starts one notch higher. */
export function runAutonomy({ autonomy }: Forecast): Exclude<Forecast['autonomy'], 'proposeOnly'> {
  return autonomy === 'proposeOnly' ? 'actWithApproval' : autonomy;
}

const duration = (seconds: number): string => describeDuration(seconds * 1000);

function span({ low, high }: Range, describe: (amount: number) => string): string {
  return [...new Set([describe(low), describe(high)])].join(' – ');
}

/** What the work is likely to take, from this workspace's past steps, and the terms that its run would have. */
export function ForecastFacts({
  forecast,
  error,
}: {
  forecast?: Forecast;
  error: { message: string } | null;
}): ReactNode {
  if (!forecast) {
    return (
      <p role="status" className="flex min-h-9 items-center text-muted text-sm">
        {error ? `There is no estimate. ${errorMessage(error)}` : 'Estimating…'}
      </p>
    );
  }
  const { costMicros, seconds, budget } = forecast;
  const samples = [...new Set([costMicros, seconds].flatMap((range) => range?.sampleSize ?? []))];
  const basis =
    samples.length > 0 &&
    `p25–p75 of ${samples.length > 1 ? `${samples[0]} and ` : ''}${count(samples.at(-1) ?? 0, 'past step')}`;
  const estimate = seconds && `${costMicros ? span(costMicros, dollars) : 'Cost unknown'} · ${span(seconds, duration)}`;
  return (
    <dl className="flex min-h-9 flex-wrap gap-x-6 gap-y-1.5">
      <Fact name={basis ? `Estimate, ${basis}` : 'Estimate'}>{estimate ?? 'No history yet'}</Fact>
      <Fact name="Budget">{describeBudget(budget)}</Fact>
      <Fact name="Autonomy">{autonomyLabels[runAutonomy(forecast)].label}</Fact>
    </dl>
  );
}

function Fact({ name, children }: { name: string; children: ReactNode }): ReactNode {
  return (
    <div>
      <dt className="text-muted text-xs">{name}</dt>
      <dd className="font-medium text-sm tabular-nums">{children}</dd>
    </div>
  );
}
