import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { cn } from '~/shared/ui/cn.ts';
import { Fold } from '~/shared/ui/fold.tsx';

export interface Fact {
  readonly icon: LucideIcon;
  readonly value: string;
  readonly detail: string;
  readonly warn?: boolean;
  /** Names that fold away under a title. An empty list is left out. */
  readonly lists?: Readonly<Record<string, readonly string[]>>;
}

export function FactList({ facts }: { facts: Readonly<Record<string, Fact>> }): ReactNode {
  return (
    <dl className="divide-y">
      {Object.entries(facts).map(([name, { icon: Icon, value, detail, warn, lists = {} }]) => (
        <div key={name} className="flex gap-3 px-4 py-2 text-sm">
          <dt className="flex h-5 w-28 shrink-0 items-center gap-2 text-muted">
            <Icon aria-hidden className={cn('size-3.5', warn && 'text-warn')} />
            {name}
          </dt>
          <dd className="wrap-anywhere min-w-0">
            <span className={cn('font-medium', warn && 'text-warn')}>{value}.</span>{' '}
            <span className="text-muted">{detail}</span>
            {Object.entries(lists).map(
              ([title, names]) => names.length > 0 && <Names key={title} title={title} names={names} />,
            )}
          </dd>
        </div>
      ))}
    </dl>
  );
}

function Names({ title, names }: { title: string; names: readonly string[] }): ReactNode {
  const distinct = [...new Set(names)];
  return (
    <Fold label={`${title} (${distinct.length})`}>
      <ul className="mb-1 ml-4 font-mono text-xs leading-5">
        {distinct.map((name) => (
          <li key={name}>{name}</li>
        ))}
      </ul>
    </Fold>
  );
}
