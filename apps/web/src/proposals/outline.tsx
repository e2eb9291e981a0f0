import type { Proposal } from '@detent/plans';
import { Hourglass, UserRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { Markdown } from '~/markdown/markdown.tsx';
import { Badge } from '~/ui/status.tsx';

interface OutlineProps {
  readonly proposal: Proposal;
  readonly withRoles: boolean;
  readonly parent?: { readonly key: string; readonly number: string };
}

export function roleTitle({ roles }: Proposal, key: string): string | undefined {
  return roles.find((role) => role.key === key)?.title;
}

/** The steps of a plan, or the tickets of an orchestration as a tree. */
export function Outline({ proposal, withRoles, parent }: OutlineProps): ReactNode {
  const level = proposal.tickets.filter((ticket) => ticket.parent === parent?.key);
  if (level.length === 0) return null;
  return (
    <ol className={parent && 'mt-3'}>
      {level.map(({ key, title, description, role, dependsOn }, at) => {
        const number = parent ? `${parent.number}.${at + 1}` : `${at + 1}`;
        const awaited = proposal.tickets.filter((other) => dependsOn.includes(other.key));
        return (
          <li key={key} className="flex gap-3 not-last:*:last:pb-6">
            <div aria-hidden className="flex flex-col items-center gap-1">
              <span className="grid h-6 min-w-6 place-items-center rounded-full bg-mode/8 px-1.5 font-medium text-mode text-xs tabular-nums">
                {number}
              </span>
              {at < level.length - 1 && <span className="mb-1 flex-1 border-l" />}
            </div>
            <div className="grid min-w-0 flex-1 grid-cols-1 gap-1">
              <div className="flex min-h-6 flex-wrap items-center gap-x-2">
                <h4 className="wrap-anywhere font-semibold">{title}</h4>
                {withRoles && (
                  <Badge icon={UserRound} className="max-w-full">
                    <span className="truncate">{roleTitle(proposal, role)}</span>
                  </Badge>
                )}
              </div>
              {awaited.length > 0 && (
                <p className="wrap-anywhere flex gap-1.5 text-muted text-xs">
                  <Hourglass aria-hidden className="mt-0.5 size-3 shrink-0" />
                  Waits for {new Intl.ListFormat('en').format(awaited.map((other) => `“${other.title}”`))}
                </p>
              )}
              {description && <Markdown text={description} />}
              <Outline proposal={proposal} withRoles={withRoles} parent={{ key, number }} />
            </div>
          </li>
        );
      })}
    </ol>
  );
}
