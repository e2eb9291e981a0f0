import { type AuditKind, auditKinds } from '@detent/core/audit-kinds';
import { useQuery } from '@tanstack/react-query';
import { useSearchParams } from 'next/navigation';
import type { ReactNode } from 'react';
import { z } from 'zod';
import { type DateRange, DateRangeFields, momentsOf, readRange } from '~/shared/charts/date-range.tsx';
import { paths } from '~/shared/client/paths.ts';
import { useTRPC } from '~/shared/client/trpc.ts';
import { useWorkspace } from '~/shared/client/workspace.ts';
import { buttonClass } from '~/shared/ui/button.tsx';
import { changeQuery } from '~/shared/ui/change-query.ts';
import { LabelledOptions, Select } from '~/shared/ui/field.tsx';
import { InPlaceLink } from '~/shared/ui/in-place-link.tsx';

interface Filter {
  readonly range: DateRange;
  /** As the procedures take it. */
  readonly input: DateRange & { workspaceId: string; kind?: AuditKind; userId?: string };
}

const kinds = Object.keys(auditKinds) as AuditKind[];

/** It is kept in the address, so that any view can be linked to. */
export function useFilter(): Filter {
  const { workspaceId } = useWorkspace();
  const search = useSearchParams();
  const range = readRange(search);
  const kind = kinds.find((known) => known === search.get('kind'));
  const userId = z.uuid().safeParse(search.get('person')).data;
  return { range, input: { workspaceId, kind, userId, ...momentsOf(range) } };
}

export function FilterBar(): ReactNode {
  const { range, input } = useFilter();
  const { workspaceId, kind = '', userId = '' } = input;
  const { data: people = [] } = useQuery(useTRPC().audit.people.queryOptions({ workspaceId }));
  const isShared = (name: string): boolean => people.filter((person) => person.name === name).length > 1;
  return (
    <search aria-label="Audit log" className="flex flex-wrap items-center gap-2">
      <Select
        aria-label="Kind"
        className="h-8 min-w-32 flex-[4]"
        value={kind}
        onChange={({ target }) => changeQuery({ kind: target.value })}
      >
        <option value="">All kinds</option>
        <LabelledOptions of={auditKinds} />
      </Select>
      <Select
        aria-label="Person"
        className="h-8 min-w-28 flex-[3]"
        value={userId}
        onChange={({ target }) => changeQuery({ person: target.value })}
      >
        <option value="">Everyone</option>
        {people.map(({ id, name, email }) => (
          <option key={id} value={id}>
            {isShared(name) ? `${name} (${email})` : name}
          </option>
        ))}
      </Select>
      <DateRangeFields range={range} onChange={changeQuery} />
      {(kind || userId || range.from || range.to) && (
        <InPlaceLink href={paths.settings(workspaceId, 'audit')} className={buttonClass({ variant: 'ghost' })}>
          Clear
        </InPlaceLink>
      )}
    </search>
  );
}
