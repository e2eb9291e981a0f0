'use client';

import { keepPreviousData, useInfiniteQuery } from '@tanstack/react-query';
import { Lock, ScrollText } from 'lucide-react';
import type { ReactNode } from 'react';
import { Events } from '~/features/audit/events.tsx';
import { FilterBar, useFilter } from '~/features/audit/filter.tsx';
import { useTRPC, useTRPCClient } from '~/shared/client/trpc.ts';
import { useWhyNot } from '~/shared/client/workspace.ts';
import { NoRows, Section } from '~/shared/layout/section.tsx';
import { ExportButtons } from '~/shared/ui/export-buttons.tsx';
import { byCursor, itemsOf, Paged } from '~/shared/ui/paged.tsx';

const about = { title: 'Audit log', description: 'Who approved, switched, pushed, published or changed what.' };

export function AuditPage(): ReactNode {
  const whyNot = useWhyNot('readAudit');
  if (!whyNot) return <Log />;
  return (
    <Section {...about}>
      <NoRows icon={Lock}>{whyNot}</NoRows>
    </Section>
  );
}

function Log(): ReactNode {
  const client = useTRPCClient();
  const { input } = useFilter();
  const options = { ...byCursor, placeholderData: keepPreviousData, staleTime: 0 };
  const events = useInfiniteQuery(useTRPC().audit.list.infiniteQueryOptions({ ...input, limit: 50 }, options));
  const exports = (
    <ExportButtons
      load={(format) => client.audit.export.query({ ...input, format })}
      hint="Every event that matches the filters."
      whyNot={itemsOf(events)?.length === 0 && 'No event matches the filters.'}
    />
  );
  return (
    <Section {...about} action={exports}>
      <FilterBar />
      <Paged
        query={events}
        empty={<NoRows icon={ScrollText}>No event matches. Choose another kind, person or period.</NoRows>}
      >
        {(items) => <Events events={items} />}
      </Paged>
    </Section>
  );
}
