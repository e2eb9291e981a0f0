import { outcomeLabels, type VerdictOutcome, verdictOutcomes } from '@detent/verdicts';
import { useSearchParams } from 'next/navigation';
import type { ReactNode } from 'react';
import { type DateRange, DateRangeFields, momentsOf, readRange } from '~/shared/charts/date-range.tsx';
import { paths } from '~/shared/client/paths.ts';
import { useWorkspace } from '~/shared/client/workspace.ts';
import { buttonClass } from '~/shared/ui/button.tsx';
import { changeQuery } from '~/shared/ui/change-query.ts';
import { LabelledOptions, Select } from '~/shared/ui/field.tsx';
import { InPlaceLink } from '~/shared/ui/in-place-link.tsx';
import { RepoFilter } from '../repo-filter.tsx';

interface Filter {
  readonly range: DateRange;
  /** As the procedures take it. */
  readonly input: DateRange & { workspaceId: string; repoId?: string; outcome?: VerdictOutcome };
  readonly isSet: boolean;
}

/** It is kept in the address, so that any view can be linked to. */
export function useFilter(): Filter {
  const { workspaceId } = useWorkspace();
  const search = useSearchParams();
  const range = readRange(search);
  const repoId = search.get('repo') || undefined;
  const outcome = verdictOutcomes.find((known) => known === search.get('outcome'));
  return {
    range,
    input: { workspaceId, repoId, outcome, ...momentsOf(range) },
    isSet: Boolean(repoId || outcome || range.from || range.to),
  };
}

export function FilterBar(): ReactNode {
  const { range, input, isSet } = useFilter();
  const { workspaceId, repoId, outcome = '' } = input;
  return (
    <search aria-label="Verdicts" className="flex flex-wrap items-center gap-2">
      <RepoFilter value={repoId} onChange={(repo) => changeQuery({ repo })} />
      <Select
        aria-label="Outcome"
        className="h-8 w-36"
        value={outcome}
        onChange={({ target }) => changeQuery({ outcome: target.value })}
      >
        <option value="">All outcomes</option>
        <LabelledOptions of={outcomeLabels} />
      </Select>
      <DateRangeFields range={range} onChange={changeQuery} />
      {isSet && (
        <InPlaceLink href={paths.verdicts(workspaceId)} className={buttonClass({ variant: 'ghost' })}>
          Clear
        </InPlaceLink>
      )}
    </search>
  );
}
