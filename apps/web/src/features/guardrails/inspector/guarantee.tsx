import { autonomyLabels, mayWrite, profiles } from '@detent/modes';
import { Box, Flag, Gauge, Globe, Lock, type LucideIcon, Pencil, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Space } from '~/shared/space/space.ts';
import { cn } from '~/shared/ui/cn.ts';
import { modeIcons } from '~/shared/ui/mode.tsx';
import { Callout } from '~/shared/ui/status.tsx';
import type { Inspection } from './inspection.ts';

interface Fact {
  readonly icon: LucideIcon;
  readonly value: string;
  readonly detail: string;
  readonly warn?: boolean;
}

interface GuaranteeProps {
  readonly space: Space;
  readonly inspection: Inspection;
}

export function Guarantee({ space, inspection }: GuaranteeProps): ReactNode {
  const { mode, agentName } = inspection;
  const { label, summary } = profiles[mode];
  const autonomy = autonomyLabels[space.autonomy];
  const Icon = modeIcons[mode];
  const earlier = space.turns.find((turn) => turn.status !== 'queued' && turn.mode !== mode);
  const facts = Object.entries({
    Worktree: worktree(space, inspection),
    Completion: completion(inspection),
    Autonomy: { icon: Gauge, value: autonomy.label, detail: `${autonomy.summary}.` },
    Sandbox: sandbox(inspection),
    Network: network(inspection),
  });
  return (
    <div data-mode={mode} className="grid grid-cols-1 gap-3">
      {earlier?.mode && (
        <Callout tone="warn">
          A turn is still under way in {profiles[earlier.mode].label} mode. What you see here starts with the next one.
        </Callout>
      )}
      <div className="overflow-clip rounded-xl border border-mode/30">
        <div className="flex items-center gap-3 bg-mode/8 p-4">
          <span className="grid size-9 shrink-0 place-items-center rounded-lg bg-mode text-surface">
            <Icon aria-hidden className="size-4.5" />
          </span>
          <div className="min-w-0">
            <h3 className="font-semibold text-[15px]">
              {label} mode {mayWrite(profiles[mode]) ? 'can change files' : 'cannot change files'}
            </h3>
            <p className="text-muted text-sm">
              {summary}. Below is {agentName}’s next turn.
            </p>
          </div>
        </div>
        <dl className="divide-y">
          {facts.map(([name, { icon: FactIcon, value, detail, warn }]: [string, Fact]) => (
            <div key={name} className="flex gap-3 px-4 py-2 text-sm">
              <dt className="flex h-5 w-28 shrink-0 items-center gap-2 text-muted">
                <FactIcon aria-hidden className={cn('size-3.5', warn && 'text-warn')} />
                {name}
              </dt>
              <dd className="wrap-anywhere min-w-0">
                <span className={cn('font-medium', warn && 'text-warn')}>{value}.</span>{' '}
                <span className="text-muted">{detail}</span>
              </dd>
            </div>
          ))}
        </dl>
      </div>
    </div>
  );
}

function worktree(space: Space, { confinement }: Inspection): Fact {
  if (!space.repo) return { icon: Lock, value: 'None', detail: 'This space has no repository.' };
  return confinement.worktree === 'read-only'
    ? { icon: Lock, value: 'Read-only', detail: 'The turn has no tool that could change a file.' }
    : { icon: Pencil, value: 'Writable', detail: 'It is this space’s own copy of the repository.' };
}

function completion({ mode }: Inspection): Fact {
  const { output } = profiles[mode];
  return output
    ? {
        icon: Flag,
        value: `Delivers a ${output.noun}`,
        detail: `If the turn ends without calling ${output.verb}, it is reminded once.`,
      }
    : { icon: Flag, value: 'No contract', detail: 'The turn ends when the agent has answered.' };
}

function sandbox({ sandbox: status, confinement }: Inspection): Fact {
  if (!status.on) return { icon: TriangleAlert, value: 'Off', detail: status.reason, warn: true };
  const detail =
    confinement.worktree === 'read-only'
      ? 'It mounts the worktree read-only, as a second lock.'
      : 'Commands can write only the worktree, scratch space and a package cache.';
  return { icon: Box, value: 'On', detail };
}

function network({ confinement, sandbox: status }: Inspection): Fact {
  if (confinement.network) return { icon: Globe, value: 'On', detail: 'No rule denies it.' };
  return status.on
    ? { icon: Globe, value: 'Off', detail: 'A rule denies it, and the sandbox cuts commands off from it.' }
    : {
        icon: TriangleAlert,
        value: 'Denied by a rule',
        detail: 'With no sandbox, a command could still reach it.',
        warn: true,
      };
}
