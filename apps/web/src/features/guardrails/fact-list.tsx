import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { cn } from '~/shared/ui/cn.ts';

export interface Fact {
  readonly icon: LucideIcon;
  readonly value: string;
  readonly detail: string;
  readonly warn?: boolean;
}

export function FactList({ facts }: { facts: Readonly<Record<string, Fact>> }): ReactNode {
  return (
    <dl className="divide-y">
      {Object.entries(facts).map(([name, { icon: Icon, value, detail, warn }]) => (
        <div key={name} className="flex gap-3 px-4 py-2 text-sm">
          <dt className="flex h-5 w-28 shrink-0 items-center gap-2 text-muted">
            <Icon aria-hidden className={cn('size-3.5', warn && 'text-warn')} />
            {name}
          </dt>
          <dd className="wrap-anywhere min-w-0">
            <span className={cn('font-medium', warn && 'text-warn')}>{value}.</span>{' '}
            <span className="text-muted">{detail}</span>
          </dd>
        </div>
      ))}
    </dl>
  );
}
