'use client';

import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { ChartColumn } from 'lucide-react';
import { useSearchParams } from 'next/navigation';
import type { ReactNode } from 'react';
import { Month } from '~/features/usage/month.tsx';
import { Charts, Totals } from '~/features/usage/overview.tsx';
import { PeriodPicker, withDefaults } from '~/features/usage/period.tsx';
import { Shares } from '~/features/usage/shares.tsx';
import { momentsOf, readRange } from '~/shared/charts/date-range.tsx';
import { viewersTimeZone } from '~/shared/charts/periods.ts';
import { useTRPC, useTRPCClient } from '~/shared/client/trpc.ts';
import { useWorkspace } from '~/shared/client/workspace.ts';
import { NoRows, Section } from '~/shared/layout/section.tsx';
import { cn } from '~/shared/ui/cn.ts';
import { ExportButtons } from '~/shared/ui/export-buttons.tsx';
import { Loaded } from '~/shared/ui/states.tsx';

export function UsagePage(): ReactNode {
  const client = useTRPCClient();
  const { workspaceId } = useWorkspace();
  const range = withDefaults(readRange(useSearchParams()));
  const timeZone = viewersTimeZone();
  const input = { workspaceId, timeZone, ...momentsOf(range) };
  const report = useQuery(
    useTRPC().usage.report.queryOptions(input, { placeholderData: keepPreviousData, staleTime: 0 }),
  );
  const exports = (
    <ExportButtons
      load={(format) => client.usage.export.query({ ...input, format })}
      hint="A row for each day, person, repository, agent and model."
      whyNot={report.data?.total.requests === 0 && 'Nothing was used in this period.'}
    />
  );
  return (
    <>
      <Month />
      <Section title="Usage" description="Every model request, by the days of your time zone." action={exports}>
        <PeriodPicker range={range} />
        <Loaded query={report}>
          {({ total, days, people, repos, agents, models }) =>
            total.requests === 0 ? (
              <NoRows icon={ChartColumn}>No model was asked in this period. Choose a longer one.</NoRows>
            ) : (
              <div
                aria-busy={report.isPlaceholderData}
                className={cn('grid grid-cols-1 gap-4', report.isPlaceholderData && 'animate-pulse')}
              >
                <Totals total={total} />
                <Charts days={days} range={range} />
                <Shares noun="Person" shares={people} total={total} />
                <Shares noun="Repository" shares={repos} total={total} />
                <Shares noun="Agent" shares={agents} total={total} />
                <Shares noun="Model" shares={models} total={total} />
              </div>
            )
          }
        </Loaded>
      </Section>
    </>
  );
}
