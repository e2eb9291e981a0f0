import { isStanding, priorities } from '@detent/verdicts';
import { type ReactNode, use } from 'react';
import { Button } from '~/shared/ui/button.tsx';
import { cn } from '~/shared/ui/cn.ts';
import { Select } from '~/shared/ui/field.tsx';
import { PriorityBadge } from '../badges.tsx';
import { describeAnchor, type Finding } from '../review.ts';
import { WithCode } from '../with-code.tsx';
import { type Filter, noFilter, statusFilters } from './filter.ts';
import { FindingBadges } from './finding-card.tsx';
import { FixCheckbox, FixSelectionContext } from './fix-selection.tsx';

interface FindingIndexProps {
  readonly all: readonly Finding[];
  readonly shown: readonly Finding[];
  readonly filter: Filter;
  readonly onFilter: (filter: Filter) => void;
  readonly onOpen: (finding: Finding) => void;
}

/** Every finding in one line, wherever its card is. */
export function FindingIndex({ all, shown, filter, onFilter, onOpen }: FindingIndexProps): ReactNode {
  const { ids, choose } = use(FixSelectionContext);
  const choosable = shown.filter(isStanding).map(({ id }) => id);
  const hasAll = choosable.every((id) => ids.includes(id));
  const options = {
    status: Object.keys(statusFilters),
    priority: priorities,
    reviewer: [...new Set(all.flatMap(({ authors }) => authors.map(({ name }) => name)))].sort(),
  };
  return (
    <div className="overflow-clip rounded-lg border">
      <div className="flex flex-wrap items-center gap-1.5 border-b bg-sunken p-1.5">
        {(['status', 'priority', 'reviewer'] as const).map((name) => (
          <Select
            key={name}
            aria-label={`Filter by ${name}`}
            className="h-7 max-w-48"
            value={filter[name]}
            onChange={({ target }) => onFilter({ ...filter, [name]: target.value })}
          >
            <option value="">Any {name}</option>
            {options[name].map((option) => (
              <option key={option}>{option}</option>
            ))}
          </Select>
        ))}
        <p className="@max-2xl:hidden pointer-coarse:hidden pl-1.5 text-muted text-xs">j and k move between them</p>
        {choosable.length > 1 && (
          <Button variant="ghost" size="sm" className="ml-auto" onClick={() => choose(hasAll ? [] : choosable)}>
            {hasAll ? 'Choose none' : 'Choose all'}
          </Button>
        )}
      </div>
      {shown.length === 0 && (
        <div className="flex items-center justify-between gap-3 px-3 py-2 text-muted text-sm">
          No finding matches.
          <Button size="sm" className="text-ink" onClick={() => onFilter(noFilter)}>
            Clear the filters
          </Button>
        </div>
      )}
      <ul className="divide-y">
        {shown.map((finding) => (
          <li key={finding.id} className="flex items-center gap-1 pl-3 hover:bg-hover">
            <FixCheckbox finding={finding} />
            <button
              type="button"
              className="flex min-w-0 flex-1 @max-lg:flex-wrap items-center gap-x-2 gap-y-1 py-2 pr-3 pl-1.5 text-left text-sm -outline-offset-2"
              onClick={() => onOpen(finding)}
            >
              <PriorityBadge priority={finding.priority} />
              <span
                className={cn(
                  'min-w-0 @max-lg:basis-[calc(100%-2.5rem)] truncate',
                  !isStanding(finding) && 'text-muted',
                )}
              >
                <WithCode text={finding.title} />
              </span>
              <span className="min-w-0 flex-1 truncate font-mono text-muted text-xs">
                {finding.anchor && describeAnchor(finding.anchor)}
              </span>
              <FindingBadges finding={finding} />
            </button>
          </li>
        ))}
      </ul>
    </div>
  );
}
