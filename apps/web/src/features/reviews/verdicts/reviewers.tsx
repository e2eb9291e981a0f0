import { axisLabels, axisNames } from '@detent/verdicts';
import type { ReactNode } from 'react';
import { type Column, FigureTable } from '~/shared/charts/figure-table.tsx';
import type { Outputs } from '~/shared/client/trpc.ts';
import { Section } from '~/shared/layout/section.tsx';
import { Meter } from '~/shared/ui/meter.tsx';

type Reviewer = Outputs['verdict']['trends']['reviewers'][number];

const fates = [
  { key: 'confirmed', label: 'Confirmed', tone: 'good', className: 'max-sm:w-22' },
  { key: 'disputed', label: 'Disputed', tone: 'warn', className: 'max-sm:hidden' },
  { key: 'fixed', label: 'Fixed', tone: 'good', className: 'max-sm:hidden' },
  { key: 'dismissed', label: 'Dismissed', tone: 'neutral', className: 'max-sm:w-22' },
] as const;

const columns: Column<Reviewer>[] = [
  { label: 'Found', className: 'w-15 sm:w-24', cell: ({ found }) => found.toLocaleString('en') },
  ...fates.map(({ key, label, tone, className }) => ({
    label,
    className,
    cell: (row: Reviewer) => (
      <span className="grid gap-1 text-xs">
        <span>
          {Math.round((row[key] / row.found) * 100)}% <span className="text-muted">({row[key]})</span>
        </span>
        <Meter label={label} tone={tone} value={row[key]} max={row.found} />
      </span>
    ),
  })),
];

export function Reviewers({ reviewers }: { reviewers: readonly Reviewer[] }): ReactNode {
  const rows = axisNames.flatMap((key) =>
    reviewers.filter(({ axis }) => axis === key).map((row) => ({ ...row, key, name: axisLabels[key] })),
  );
  return (
    <Section title="Reviewers" description="What became of each one’s findings in this period, whatever the verdict.">
      <FigureTable label="Findings by reviewer" noun="Reviewer" rows={rows} columns={columns} />
    </Section>
  );
}
