import type { Mode } from '@detent/modes';
import { paths } from '~/shared/client/paths.ts';
import type { Outputs } from '~/shared/client/trpc.ts';

export type Progress = NonNullable<Outputs['tour']['get']>;

export const steps: readonly { readonly label: string; readonly mode: Mode }[] = [
  { label: 'Plan', mode: 'plan' },
  { label: 'Run', mode: 'chat' },
  { label: 'Review', mode: 'review' },
  { label: 'Fix', mode: 'chat' },
  { label: 'Orchestrate', mode: 'orchestrate' },
];

interface GuideText {
  /** How many steps are done. */
  readonly done: number;
  readonly title: string;
  readonly text: string;
  /** Of the button that does the next thing. Without one, agents are at work, or the tour is over. */
  readonly action?: string;
  /** Of the link that leads there first, where people should see what they decide on. */
  readonly look?: string;
}

export const moments: Record<Progress['moment'], GuideText> = {
  start: {
    done: 0,
    title: 'A small shop wants gift codes.',
    text: 'Ask for them in Plan mode. The model is scripted; the tools, git and tests are real.',
    action: 'Ask for a plan',
  },
  planning: { done: 0, title: 'Watch it try to write.', text: 'A read-only mode has nothing to write with.' },
  planned: {
    done: 1,
    title: 'Its write was refused, and the receipt proves it.',
    text: 'All that it could deliver is a plan, which only a person can approve.',
    look: 'Open the plan',
    action: 'Approve and run',
  },
  building: {
    done: 1,
    title: 'The plan is being built.',
    text: 'In a run, each step has its own worktree, and is merged only if the tests pass.',
  },
  stuck: {
    done: 1,
    title: 'The run has stopped.',
    text: 'It says why. Resume it, retry or skip a step, or start over.',
  },
  built: {
    done: 2,
    title: 'Gift codes are built.',
    text: 'The project’s tests see nothing wrong. Would you ship it? Let the reviewers look first.',
    action: 'Review the work',
  },
  reviewing: {
    done: 2,
    title: 'Three reviewers read the change.',
    text: 'A fourth tries to refute what they find. None of them can change a file.',
  },
  held: {
    done: 2,
    title: 'The review has not cleared it.',
    text: 'Missing evidence never turns a verdict green.',
    action: 'Review it again',
  },
  blocked: {
    done: 3,
    title: 'Blocked, for a bug that the tests missed.',
    text: 'The verdict is computed from the findings. No model chooses it.',
    action: 'Fix it in Agent mode',
  },
  fixing: {
    done: 3,
    title: 'Agent mode can write.',
    text: 'It mends the bug, adds the missing test and runs them all.',
  },
  fixed: {
    done: 3,
    title: 'The agent has made its fix.',
    text: 'Its word is not enough: the verdict stands until a reviewer has read the new code.',
    action: 'Review the fix',
  },
  rechecking: {
    done: 3,
    title: 'The reviewers look again.',
    text: 'A finding counts until there is evidence that it is fixed.',
  },
  shipped: {
    done: 4,
    title: 'Now the verdict is ship.',
    text: 'One mode is left. For larger work, an agent can propose a whole team.',
    action: 'Ask for a team',
  },
  proposing: {
    done: 4,
    title: 'Orchestrate mode is read-only too.',
    text: 'It can propose roles, tickets and a budget, and no more.',
  },
  proposed: {
    done: 4,
    title: 'The proposal waits for an operator: you.',
    text: 'Until you approve, nobody is hired and nothing is spent.',
    look: 'Open the proposal',
    action: 'Approve the team',
  },
  orchestrating: {
    done: 4,
    title: 'The team is at work.',
    text: 'Each request’s worst-case cost is reserved from the budget before it is made.',
  },
  teamStuck: {
    done: 4,
    title: 'The team’s run waits for you.',
    text: 'It says why. Resume it, raise its budget, or retry or skip a step.',
  },
  done: {
    done: 5,
    title: 'That was all four modes.',
    text: 'They hold in the same way with a real model, on your own code.',
  },
};

export const asking: Pick<GuideText, 'title' | 'text'> = {
  title: 'The agent asks before it goes on.',
  text: 'With no sandbox, or where a rule says so, a command waits for your answer. Silence is never a yes.',
};

/** Where the place has a proposal, Plan Studio opens beside the conversation. */
export function addressOf(workspaceId: string, place: Progress['place']): string {
  if (!place) return paths.workspace(workspaceId);
  const { spaceId, conversationId: conversation, proposalId: proposal } = place;
  return paths.space(workspaceId, spaceId, { conversation, ...(proposal && { tab: 'plan', proposal }) });
}
