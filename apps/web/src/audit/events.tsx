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
import type { Outputs } from '~/client/trpc.ts';
import { Rows } from '~/settings/section.tsx';
import { useListKeys } from '~/shell/list-keys.ts';
import { Link } from '~/ui/link.tsx';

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

export function Events({ events }: { events: readonly AuditEvent[] }): ReactNode {
  const days = new Map<string, AuditEvent[]>();
  for (const event of events) {
    const day = new Date(event.createdAt).toLocaleDateString([], { dateStyle: 'full' });
    days.set(day, [...(days.get(day) ?? []), event]);
  }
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
  const at = new Date(createdAt);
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
        title={at.toLocaleString()}
        className="mt-0.5 shrink-0 text-muted text-xs tabular-nums"
      >
        {at.toLocaleTimeString([], { timeStyle: 'short' })}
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
        prefetch={false}
        className="rounded-xs font-medium underline decoration-wire underline-offset-2 hover:decoration-ink"
      >
        {name}
      </Link>
    </>
  );
}
