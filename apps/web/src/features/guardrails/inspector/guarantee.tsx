import { autonomyLabels, mayWrite, profiles } from '@detent/modes';
import { Box, Flag, Gauge, Lock, Pencil, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Space } from '~/shared/space/space.ts';
import { modeIcons } from '~/shared/ui/mode.tsx';
import { Callout } from '~/shared/ui/status.tsx';
import { type Fact, FactList } from '../fact-list.tsx';
import { policyFacts } from '../policy-facts.ts';
import type { Inspection } from './inspection.ts';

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
  const facts = {
    Worktree: worktree(space, inspection),
    Completion: completion(inspection),
    Autonomy: { icon: Gauge, value: autonomy.label, detail: `${autonomy.summary}.` },
    Sandbox: sandbox(inspection),
    ...policyFacts(inspection.policy, inspection.sandbox.on),
  };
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
        <FactList facts={facts} />
      </div>
    </div>
  );
}

function worktree(space: Space, { policy }: Inspection): Fact {
  if (!space.repo) return { icon: Lock, value: 'None', detail: 'This space has no repository.' };
  return policy.worktree.value === 'read-only'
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

function sandbox({ sandbox: status, policy }: Inspection): Fact {
  if (!status.on) return { icon: TriangleAlert, value: 'Off', detail: status.reason.replace(/\n.*/s, ''), warn: true };
  const detail =
    policy.worktree.value === 'read-only'
      ? 'It mounts the worktree read-only, as a second lock.'
      : 'Commands can write only the worktree, scratch space and a package cache.';
  return { icon: Box, value: 'On', detail };
}
