import { formatTarget, type HostReport, type HostVisit } from '@detent/modes';
import { Ban, Check, Unplug } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { cn } from '~/shared/ui/cn.ts';
import { Badge } from '~/shared/ui/status.tsx';
import { count } from '~/shared/wording/count.ts';

const refused = { tone: 'warn', icon: Ban, children: 'Refused' } as const;
const outcomes: Record<HostVisit['outcome'], ComponentProps<typeof Badge>> = {
  reached: { tone: 'good', icon: Check, children: 'Reached' },
  refused,
  'needs-confirmation': refused,
  unreachable: { icon: Unplug, children: 'Not reached' },
};

interface HostListProps {
  readonly report: HostReport;
  /** What can be done about a host. */
  readonly action?: (visit: HostVisit) => ReactNode;
  readonly className?: string;
}

/** The hosts that a command asked for, and what became of each. */
export function HostList({ report, action, className }: HostListProps): ReactNode {
  return (
    <ul aria-label="Hosts" className={cn('divide-y text-xs', className ?? 'rounded-lg border *:px-3')}>
      {report.visits.map((visit, at) => (
        <li key={at} className="flex flex-wrap items-center gap-x-3 gap-y-1.5 py-2">
          <div className="wrap-anywhere min-w-0 flex-1 basis-64">
            <p className="flex items-center gap-2">
              <code>{formatTarget(visit)}</code>
              <Badge {...outcomes[visit.outcome]} />
            </p>
            <p className="mt-0.5 text-muted">{visit.reason}</p>
          </div>
          {action?.(visit)}
        </li>
      ))}
      {report.isTruncated && <li className="py-2 text-muted">It asked for more hosts than are shown.</li>}
    </ul>
  );
}

/** For a folded row, so that a refusal shows without opening it. */
export function RefusedHostsBadge({ report }: { report?: HostReport }): ReactNode {
  const total = report?.visits.filter(({ outcome }) => outcomes[outcome] === refused).length;
  return total ? <Badge tone="warn">{count(total, 'host')} refused</Badge> : null;
}
