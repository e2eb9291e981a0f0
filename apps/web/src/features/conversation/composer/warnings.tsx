import { type Mode, mayWrite, profiles } from '@detent/modes';
import { useMutation } from '@tanstack/react-query';
import { Archive, ArrowLeftRight, ShieldOff, SquareSlash } from 'lucide-react';
import type { ReactNode } from 'react';
import { paths } from '~/shared/client/paths.ts';
import { useTRPC } from '~/shared/client/trpc.ts';
import { useWhyNot, useWorkspace } from '~/shared/client/workspace.ts';
import { type Space, whyNotInSpace } from '~/shared/space/space.ts';
import { Button } from '~/shared/ui/button.tsx';
import { ButtonLink } from '~/shared/ui/button-link.tsx';
import { itemsOf } from '~/shared/ui/paged.tsx';
import { Callout } from '~/shared/ui/status.tsx';
import { useProviders, useWorkers } from '~/shared/workspace/lists.ts';
import type { LiveTurn } from '../transcript/items.ts';

/** What to know before sending: that nothing can answer, or that commands are not confined. */
export function Warning({ space, mode }: { space: Space; mode: Mode }): ReactNode {
  const { workspace, workspaceId } = useWorkspace();
  const isAdmin = !useWhyNot('manageSettings');
  const providers = itemsOf(useProviders());
  const workers = useWorkers().data;

  if (providers?.length === 0 && !workspace.tourFrom) {
    const link = (
      <ButtonLink href={paths.settings(workspaceId, 'providers')} size="sm">
        {isAdmin ? 'Add a provider' : 'Open settings'}
      </ButtonLink>
    );
    return (
      <Callout tone="warn" action={link}>
        This workspace has no model provider, so no agent can answer.{!isAdmin && ' Ask an admin to add one.'}
      </Callout>
    );
  }
  if (!workers?.alive || workers.sandbox.on) return null;
  if (!space.repo || !mayWrite(profiles[mode]) || space.autonomy === 'proposeOnly') return null;
  return (
    <Callout tone="warn" icon={ShieldOff}>
      {space.autonomy === 'actFreely'
        ? 'The sandbox is off and this space acts freely, so commands run unconfined, without asking.'
        : 'The sandbox is off, so commands will ask first.'}{' '}
      <span className="text-muted">{workers.sandbox.reason.split('\n')[0]}</span>
    </Callout>
  );
}

export function Archived({ space }: { space: Space }): ReactNode {
  const whyNot = whyNotInSpace(useWorkspace().workspace, space, 'editSpace');
  const reopen = useMutation(useTRPC().space.reopen.mutationOptions());
  const action = (
    <Button size="sm" busy={reopen.isPending} whyNot={whyNot} onClick={() => reopen.mutate({ spaceId: space.id })}>
      Reopen
    </Button>
  );
  return (
    <Callout icon={Archive} action={action}>
      An archived space keeps its conversations and changes.
    </Callout>
  );
}

interface PendingSwitchProps {
  readonly turn: LiveTurn;
  readonly mode: Mode;
  readonly isAsked: boolean;
  readonly whyNot: string | undefined;
  readonly onStop: (turnId: string) => void;
}

/** A turn keeps the mode that it started in. */
export function PendingSwitch({ turn, mode, isAsked, whyNot, onStop }: PendingSwitchProps): ReactNode {
  if (!turn.mode || turn.mode === mode) return null;
  const stop = (
    <Button size="sm" className="ml-auto" busy={turn.stopRequested} whyNot={whyNot} onClick={() => onStop(turn.id)}>
      Stop and switch
    </Button>
  );
  return (
    <Callout tone="mode" icon={ArrowLeftRight} action={stop}>
      Running as {profiles[turn.mode].label}. {profiles[mode].label} starts with the next turn.
      {isAsked && ' Answer on the card to let this turn go on. A message ends it, and leaves its question unanswered.'}
    </Callout>
  );
}

export function UnknownCommand({ name, onSend }: { name: string; onSend: () => void }): ReactNode {
  const send = (
    <Button size="sm" className="ml-auto" onClick={onSend}>
      Send as text
    </Button>
  );
  return (
    <Callout tone="warn" icon={SquareSlash} action={send}>
      There is no /{name} command here, so nothing was sent. Correct it, or send it again as plain text.
    </Callout>
  );
}
