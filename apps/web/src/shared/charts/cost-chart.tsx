import type { ReactNode } from 'react';
import { describeCost } from '~/shared/wording/usage.ts';
import { ColumnChart, OpenEndedKey } from './column-chart.tsx';
import { sum } from './periods.ts';

interface Cost {
  readonly label: string;
  readonly knownMicros: number;
  /** Something in it used a model with no known price. */
  readonly hasUnpriced: boolean;
}

const dollars = new Intl.NumberFormat('en', {
  style: 'currency',
  currency: 'USD',
  trailingZeroDisplay: 'stripIfInteger',
});

const inWords = ({ knownMicros, hasUnpriced }: Omit<Cost, 'label'>): string =>
  describeCost({ knownMicros, costMicros: hasUnpriced ? null : knownMicros });

/** What has no known price is marked as that, and never drawn as zero. */
export function CostChart({ title, costs }: { title: string; costs: readonly Cost[] }): ReactNode {
  const hasUnpriced = costs.some((cost) => cost.hasUnpriced);
  return (
    <ColumnChart
      title={title}
      summary={
        <>
          {inWords({ knownMicros: sum(costs, ({ knownMicros }) => knownMicros), hasUnpriced })}
          {hasUnpriced && <OpenEndedKey>A model with no known price</OpenEndedKey>}
        </>
      }
      tones={['mode']}
      columns={costs.map((cost) => ({
        label: cost.label,
        values: [cost.knownMicros],
        text: inWords(cost),
        isOpenEnded: cost.hasUnpriced,
      }))}
      step={10_000}
      formatTick={(micros) => dollars.format(micros / 1e6)}
    />
  );
}
