import { type Mode, profiles } from '@detent/modes';
import type { Agent } from '~/shared/workspace/lists.ts';
import type { LiveTurn } from '../transcript/items.ts';

const invitations: Record<Mode, string> = {
  chat: 'Ask for a change, or about the code…',
  plan: 'Describe what to plan…',
  orchestrate: 'Describe the work for a team of agents…',
  review: 'Ask about this change…',
};

/** Says what a message would do now. It joins the last turn if that has its mode and agent, and is not stopping. */
export function placeholder(mode: Mode, turn: LiveTurn | undefined, agent?: Agent): string {
  // Beside a side tab the composer is too narrow for the picker to show who answers.
  if (!turn) return agent && !agent.isDefault ? `Ask ${agent.name}…` : invitations[mode];
  const joins = turn.mode === mode && turn.agentId === agent?.id && !turn.stopRequested;
  if (!joins) return 'Your message waits for the next turn…';
  return turn.status === 'waiting'
    ? 'The agent reads your message once it can go on…'
    : 'Your message steers the running turn…';
}

/** A message answers a question only in the mode of the turn that asks. */
export function placeholderWhenAsked(mode: Mode, asking: LiveTurn | undefined): string {
  return !asking || asking.mode === mode
    ? 'Your message answers the question…'
    : `Your message ends the waiting turn, and starts one in ${profiles[mode].label} mode…`;
}
