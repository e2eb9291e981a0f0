'use client';

import { keepPreviousData, useInfiniteQuery, useQuery } from '@tanstack/react-query';
import { Scale } from 'lucide-react';
import type { ReactNode } from 'react';
import { viewersTimeZone } from '~/charts/periods.ts';
import { paths } from '~/client/paths.ts';
import { useTRPC, useTRPCClient } from '~/client/trpc.ts';
import { Section } from '~/settings/section.tsx';
import { useListKeys } from '~/shell/list-keys.ts';
import { Page } from '~/shell/page.tsx';
import { ButtonLink } from '~/ui/button-link.tsx';
import { ExportButtons } from '~/ui/export-buttons.tsx';
import { byCursor, itemsOf, Paged } from '~/ui/paged.tsx';
import { Empty, Loaded } from '~/ui/states.tsx';
import { FilterBar, useFilter } from './filter.tsx';
import { MergedWithoutShip, VerdictList } from './lists.tsx';
import { Reviewers } from './reviewers.tsx';
import { TrendCharts } from './trends.tsx';

export function VerdictsPage(): ReactNode {
  const trpc = useTRPC();
  const client = useTRPCClient();
  const { input, range, isSet } = useFilter();
  const timeZone = viewersTimeZone();
  const steady = { placeholderData: keepPreviousData };
  const trends = useQuery(trpc.verdict.trends.queryOptions({ ...input, timeZone }, steady));
  const list = useInfiniteQuery(
    trpc.verdict.list.infiniteQueryOptions({ ...input, limit: 25 }, { ...byCursor, ...steady }),
  );
  const listKeys = useListKeys();
  const isEmpty = itemsOf(list)?.length === 0;
  const exports = (
    <ExportButtons
      load={(format) => client.verdict.export.query({ ...input, format })}
      hint="Every verdict that matches the filters."
      whyNot={isEmpty && 'There are no verdicts to export.'}
    />
  );
  return (
    <Page title="Verdicts" wide action={exports}>
      <FilterBar />
      <Loaded query={trends}>
        {({ days, reviewers, mergedWithoutShip }) => (
          <div ref={listKeys} className="mt-6 flex flex-1 flex-col gap-10">
            {days.length > 0 && <TrendCharts days={days} range={range} />}
            {mergedWithoutShip.length > 0 && <MergedWithoutShip merges={mergedWithoutShip} />}
            {!isEmpty && reviewers.length > 0 && <Reviewers reviewers={reviewers} />}
            {isEmpty ? (
              <NoVerdicts workspaceId={input.workspaceId} isFiltered={isSet} />
            ) : (
              <Section
                title="All verdicts"
                description="Newest first. A change of findings or checks adds a verdict to its round."
              >
                <Paged query={list}>{(verdicts) => <VerdictList verdicts={verdicts} />}</Paged>
              </Section>
            )}
          </div>
        )}
      </Loaded>
    </Page>
  );
}

function NoVerdicts({ workspaceId, isFiltered }: { workspaceId: string; isFiltered: boolean }): ReactNode {
  const link = (href: string, text: string): ReactNode => <ButtonLink href={href}>{text}</ButtonLink>;
  return isFiltered ? (
    <Empty icon={Scale} title="No verdicts match" action={link(paths.verdicts(workspaceId), 'Show all verdicts')}>
      Choose another repository, outcome or period.
    </Empty>
  ) : (
    <Empty icon={Scale} title="No verdicts yet" action={link(paths.reviews(workspaceId), 'Go to reviews')}>
      Each review ends in a verdict. Here you will see why it was given, what it cost, and how the reviewers do.
    </Empty>
  );
}
