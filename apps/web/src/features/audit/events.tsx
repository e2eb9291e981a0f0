import type { AuditKind } from '@detent/core/audit-kinds';
import {
  GitBranch,
  GitPullRequest,
  KeyRound,
  type LucideIcon,
  MessagesSquare,
  Settings,
  Shield,
  Stamp,
  ToggleLeft,
  Users,
  Workflow,
} from 'lucide-react';
import type { ReactNode } from 'react';
import type { Outputs } from '~/shared/client/trpc.ts';
import { Rows } from '~/shared/layout/section.tsx';
import { Link } from '~/shared/ui/link.tsx';
import { useListKeys } from '~/shared/ui/list-keys.ts';
import { clock, dayAndTime } from '~/shared/ui/time.tsx';

type AuditEvent = Outputs['audit']['list']['items'][number];

const icons: Record<AuditKind, LucideIcon> = {
  approvals: Stamp,
  modes: ToggleLeft,
  branches: GitBranch,
  reviews: GitPullRequest,
  runs: Workflow,
  spaces: MessagesSquare,
  members: Users,
  tokens: KeyRound,
  rules: Shield,
  settings: Settings,
};

const fullDate = new Intl.DateTimeFormat([], { dateStyle: 'full' });

export function Events({ events }: { events: readonly AuditEvent[] }): ReactNode {
  const days = Map.groupBy(events, ({ createdAt }) => fullDate.format(new Date(createdAt)));
  return (
    <div ref={useListKeys()} className="grid grid-cols-1 gap-5">
      {[...days].map(([day, ofDay]) => (
        <div key={day}>
          <h3 className="mb-2 font-medium text-muted text-xs">{day}</h3>
          <Rows>
            {ofDay.map((event) => (
              <EventRow key={event.id} {...event} />
            ))}
          </Rows>
        </div>
      ))}
    </div>
  );
}

function EventRow({ kind, createdAt, who, through, did, target, rest, note }: AuditEvent): ReactNode {
  const Icon = icons[kind];
  return (
    <li data-row tabIndex={-1} className="flex gap-3 px-4 py-2.5 text-sm">
      <Icon aria-hidden className="mt-0.5 size-4 shrink-0 text-muted" />
      <div className="wrap-anywhere min-w-0 flex-1">
        <p>
          <span className="font-medium">{who}</span> {did}
          {target && <Target {...target} />}
          {rest && ` ${rest}`}.
        </p>
        {note && <blockquote className="mt-1 whitespace-pre-line border-l-2 pl-2 text-muted">{note}</blockquote>}
        {through && <p className="text-muted text-xs">{through}</p>}
      </div>
      <time
        dateTime={createdAt}
        title={dayAndTime(createdAt)}
        className="mt-0.5 shrink-0 text-muted text-xs tabular-nums"
      >
        {clock.format(new Date(createdAt))}
      </time>
    </li>
  );
}

function Target({ name, href }: NonNullable<AuditEvent['target']>): ReactNode {
  if (!href) return ` “${name}”`;
  return (
    <>
      {' '}
      <Link
        href={href}
        className="rounded-xs font-medium underline decoration-wire underline-offset-2 hover:decoration-ink"
      >
        {name}
      </Link>
    </>
  );
}
