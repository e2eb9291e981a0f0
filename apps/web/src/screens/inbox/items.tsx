import { ArrowUpRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { MergedBranch } from '~/features/changes/merged-branch.tsx';
import { RequestCard } from '~/features/conversation/requests/request-card.tsx';
import type { ShownRequest } from '~/features/conversation/requests/use-shown-requests.ts';
import type { InboxItem } from '~/features/inbox/use-inbox.ts';
import { kinds } from '~/features/proposals/proposal.ts';
import { RunBar } from '~/features/runs/run-bar.tsx';
import { paths } from '~/shared/client/paths.ts';
import { useWorkspace } from '~/shared/client/workspace.ts';
import { useRun } from '~/shared/runs/use-run.ts';
import { ButtonLink } from '~/shared/ui/button-link.tsx';
import { Link } from '~/shared/ui/link.tsx';
import { modeIcons } from '~/shared/ui/mode.tsx';
import { Loaded } from '~/shared/ui/states.tsx';
import { Time } from '~/shared/ui/time.tsx';
import { count } from '~/shared/wording/count.ts';

export function RequestItem({ request }: { request: ShownRequest }): ReactNode {
  const { workspaceId, user } = useWorkspace();
  const { spaceId, spaceName, conversationId, agentName, startedBy } = request;
  return (
    <>
      <Origin href={paths.space(workspaceId, spaceId, { conversation: conversationId })} name={spaceName}>
        {startedBy.id === user.id ? agentName : `${agentName}, for ${startedBy.name}`}
      </Origin>
      <RequestCard request={request} />
    </>
  );
}

export function RunItem({ run }: { run: InboxItem<'runs'> }): ReactNode {
  const { id, workspaceId, name, proposedIn, proposalId, startedByName } = run;
  const href =
    proposedIn && proposalId
      ? paths.space(workspaceId, proposedIn, { tab: 'plan', proposal: proposalId })
      : paths.run(workspaceId, id);
  return (
    <>
      <Origin href={href} name={name}>
        Started by {startedByName}
      </Origin>
      <div className="rounded-xl border border-line-strong bg-surface p-4 shadow-card">
        <Loaded query={useRun(id)}>
          {(whole) => <RunBar run={whole} label={name} branch={<MergedBranch run={whole} />} />}
        </Loaded>
      </div>
    </>
  );
}

/** It is decided in Studio, where all of it can be read. */
export function ProposalItem({ proposal }: { proposal: InboxItem<'proposals'> }): ReactNode {
  const { id, kind, title, size, spaceId, spaceName, conversationId, createdAt } = proposal;
  const { workspaceId } = useWorkspace();
  const { label, mode, item } = kinds[kind];
  const Icon = modeIcons[mode];
  return (
    <div
      data-mode={mode}
      className="flex items-center gap-3 rounded-xl border border-line-strong bg-surface p-3 shadow-card"
    >
      <span className="grid size-9 shrink-0 place-items-center rounded-lg bg-mode/8 text-mode">
        <Icon aria-hidden className="size-4" />
      </span>
      <div className="min-w-0 flex-1">
        <p className="wrap-anywhere line-clamp-2 font-medium">{title}</p>
        <p className="wrap-anywhere text-muted text-xs">
          {label} · {count(size, item)} · {spaceName} · <Time at={createdAt} />
        </p>
      </div>
      <ButtonLink
        href={paths.space(workspaceId, spaceId, { conversation: conversationId, tab: 'plan', proposal: id })}
        aria-label={`Review ${title}`}
      >
        Review
      </ButtonLink>
    </div>
  );
}

export function Origin({ href, name, children }: { href: string; name: string; children: ReactNode }): ReactNode {
  return (
    <div className="mb-2 flex items-center gap-2 text-sm">
      <Link href={href} className="flex min-w-0 items-center gap-1 rounded font-medium hover:underline">
        <span className="truncate">{name}</span>
        <ArrowUpRight aria-hidden className="size-3.5 shrink-0 text-muted" />
      </Link>
      <span className="min-w-14 flex-1 truncate text-muted">{children}</span>
    </div>
  );
}
