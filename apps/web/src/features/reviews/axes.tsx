import { type AxisName, axisLabels } from '@detent/verdicts';
import { ChevronDown, MessageSquare, MessagesSquare } from 'lucide-react';
import type { ReactNode } from 'react';
import type { SpaceAddress } from '~/shared/client/paths.ts';
import { isNarrow } from '~/shared/layout/split.tsx';
import { stepAppearances } from '~/shared/runs/step-appearance.tsx';
import { useSpaceAddress } from '~/shared/space/address.ts';
import { AddressLink } from '~/shared/space/address-link.tsx';
import { StatusBadge } from '~/shared/ui/appearance.tsx';
import { Button, buttonClass } from '~/shared/ui/button.tsx';
import { cn } from '~/shared/ui/cn.ts';
import { Menu, MenuItem } from '~/shared/ui/menu.tsx';
import { AxisBadge } from './badges.tsx';
import { Checks } from './checks.tsx';
import { Exempt } from './evidence.tsx';
import { currentRound, type ReviewProps, type Round } from './review.ts';
import { WithCode } from './with-code.tsx';

export const axisId = (name: AxisName): string => `axis-${name}`;

const stepNotes: Record<Round['steps'][number]['status'], string | undefined> = {
  pending: 'Waiting',
  running: 'Working',
  completed: undefined,
  failed: 'Incomplete',
  skipped: 'Skipped',
  cancelled: 'Stopped',
};

export function Axes({ space, review }: ReviewProps): ReactNode {
  const round = currentRound(review);
  return (
    <section aria-label="Axes" className="grid grid-cols-1 gap-1">
      <ul className="divide-y rounded-lg border">
        {review.axes.map(({ name, gated, state, detail }) => {
          const steps = round?.steps.filter(({ key }) => key.split('-')[0] === name) ?? [];
          const isWorking = steps.some(({ status }) => status === 'running');
          const isOpen = review.running && (!round || isWorking || steps.some(({ status }) => status === 'pending'));
          return (
            <li
              key={name}
              id={axisId(name)}
              aria-label={axisLabels[name]}
              tabIndex={-1}
              className="py-1 pr-1 pl-3 text-sm outline-mode -outline-offset-1 focus:rounded-lg focus:outline-2"
            >
              <div className="flex @max-xl:flex-wrap items-start gap-x-2">
                <span className="w-21 shrink-0 py-1 font-medium">{axisLabels[name]}</span>
                <span className="flex w-24 shrink-0 py-1">
                  {isOpen ? (
                    <StatusBadge appearance={stepAppearances[isWorking ? 'running' : 'pending']} />
                  ) : (
                    <AxisBadge state={state} />
                  )}
                </span>
                <span
                  className="w-16 shrink-0 @max-xl:grow py-1.5 text-muted text-xs"
                  title={gated ? 'It can hold or block the change' : 'Only its findings count'}
                >
                  {gated ? 'Gated' : 'Not gated'}
                </span>
                <span className="wrap-anywhere @max-xl:order-last min-w-0 flex-1 @max-xl:basis-full py-1 text-muted @max-xl:empty:hidden">
                  {!isOpen && <WithCode text={detail} />}
                </span>
                <Conversations name={axisLabels[name]} steps={steps} />
              </div>
              {name === 'checks' && round && <Checks space={space} round={round} />}
            </li>
          );
        })}
      </ul>
      {round && <Exempt files={round.exempt} />}
    </section>
  );
}

/** The review gives way only where it would cover the conversation. */
function addressOf(conversation: string): SpaceAddress {
  return { conversation, wide: undefined, ...(isNarrow() && { tab: undefined }) };
}

export function ConversationLink({ conversationId, name }: { conversationId: string; name: string }): ReactNode {
  const isOpen = useSpaceAddress().address.conversation === conversationId;
  return (
    <AddressLink
      to={addressOf(conversationId)}
      aria-label={`Conversation: ${name}`}
      className={cn(buttonClass({ variant: 'ghost', size: 'sm' }), 'px-2 text-xs', isOpen && 'bg-selected text-ink')}
    >
      <MessageSquare aria-hidden className="size-3.5" />
      <span className="@max-xl:hidden">Conversation</span>
    </AddressLink>
  );
}

/** A large change is read in parts, each in a conversation of its own. */
function Conversations({ name, steps }: { name: string; steps: Round['steps'] }): ReactNode {
  const { go } = useSpaceAddress();
  const only = steps[0]?.conversationId;
  if (steps.length < 2) return only && <ConversationLink conversationId={only} name={name} />;
  const trigger = (
    <Button variant="ghost" size="sm" icon={MessagesSquare} className="px-2 text-xs">
      <span className="@max-xl:sr-only">{steps.length} parts</span>
      <ChevronDown aria-hidden className="@max-xl:hidden size-3" />
    </Button>
  );
  return (
    <Menu trigger={trigger} align="end">
      {steps.map(({ id, title, status, conversationId }) => (
        <MenuItem
          key={id}
          description={stepNotes[status]}
          whyNot={!conversationId && 'It has not started.'}
          onSelect={() => conversationId && go(addressOf(conversationId))}
        >
          {title}
        </MenuItem>
      ))}
    </Menu>
  );
}
