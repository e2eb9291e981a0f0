import { orchestrationInput, planInput } from '@detent/plans';
import { z } from 'zod';
import { defineTool } from '../tool.ts';

const verb = { tier: 'write', existsIn: 'own-mode' } as const;

/** The proposal that was stored or, where this one was refused, the one that stands. */
const submission = z.object({
  status: z.enum(['proposed', 'cooldown', 'stale', 'decided']),
  id: z.string(),
  revision: z.int(),
  /** Of the cooldown. */
  secondsLeft: z.number().optional(),
});

export const askUser = defineTool({
  name: 'ask_user',
  tier: 'read',
  existsIn: 'any-space',
  description: 'Ask one question and wait for the answer. For choices that are not yours to make.',
  input: z.object({
    question: z.string().trim().min(1).max(4000),
    options: z.array(z.string().trim().min(1).max(400)).max(12).optional().describe('Short answers to pick from'),
  }),
  /** If someone answered, the text is their answer. */
  details: z.object({ answered: z.boolean() }),
});

export const submitPlan = defineTool({
  ...verb,
  name: 'submit_plan',
  description: 'Deliver the whole plan for people to read, or revise the one that you proposed. It starts no work.',
  input: planInput,
  details: submission,
});

export const exitPlanMode = defineTool({
  ...verb,
  name: 'exit_plan_mode',
  description:
    'Ask a person to switch this space to Agent mode. It delivers no plan. It answers "pending" until they decide: ' +
    'end your turn then, and call it again when you are told of the decision.',
  input: z.object({ summary: z.string().trim().min(1).max(20_000).describe('What you would do in Agent mode') }),
  details: z.object({ status: z.enum(['pending', 'exited', 'rejected']), note: z.string().nullish() }),
});

export const proposeOrchestration = defineTool({
  ...verb,
  name: 'propose_orchestration',
  description:
    'Deliver the whole proposal for an operator to approve, or revise yours, once in two minutes at most. ' +
    'Tickets form a tree whose leaves are worked on; depending on a parent means depending on all its leaves.',
  input: orchestrationInput,
  details: submission,
});
