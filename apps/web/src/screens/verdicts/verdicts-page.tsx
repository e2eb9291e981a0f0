'use client';

import { keepPreviousData, useInfiniteQuery, useQuery } from '@tanstack/react-query';
import { Scale } from 'lucide-react';
import type { ReactNode } from 'react';
import { FilterBar, useFilter } from '~/features/reviews/verdicts/filter.tsx';
import { MergedWithoutShip, VerdictList } from '~/features/reviews/verdicts/lists.tsx';
import { Reviewers } from '~/features/reviews/verdicts/reviewers.tsx';
import { TrendCharts } from '~/features/reviews/verdicts/trends.tsx';
import { viewersTimeZone } from '~/shared/charts/periods.ts';
import { paths } from '~/shared/client/paths.ts';
import { useTRPC, useTRPCClient } from '~/shared/client/trpc.ts';
import { Page } from '~/shared/layout/page.tsx';
import { Section } from '~/shared/layout/section.tsx';
import { ButtonLink } from '~/shared/ui/button-link.tsx';
import { ExportButtons } from '~/shared/ui/export-buttons.tsx';
import { useListKeys } from '~/shared/ui/list-keys.ts';
import { byCursor, itemsOf, Paged } from '~/shared/ui/paged.tsx';
import { Empty, Loaded } from '~/shared/ui/states.tsx';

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
