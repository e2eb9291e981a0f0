import { z } from 'zod';
import { duplicates, graphProblems } from './graph.ts';

const maxNodes = 200;

const key = z.string().trim().min(1).max(80);
const title = z.string().trim().min(1).max(200);
const goal = z.string().trim().min(1).max(4000);
const prose = z.string().trim().max(20_000);

const step = z.object({
  key: key.describe('Short and unique, such as "api"'),
  title,
  description: prose.describe('Markdown'),
  dependsOn: z.array(key).max(maxNodes).default([]).describe('Keys that must be done first'),
});

export const planInput = z.object({ goal, nodes: z.array(step).min(1).max(maxNodes) });

export const orchestrationInput = z.object({
  goal,
  roles: z
    .array(z.object({ key, title, instructions: prose, agentId: z.string().optional() }))
    .min(1)
    .max(50),
  tickets: z
    .array(step.extend({ role: key.describe("A role's key"), parent: key.optional().describe("A ticket's key") }))
    .min(1)
    .max(maxNodes),
  synthesis: z.object({ role: key, instructions: prose }).describe('The last step, which sums up the merged work'),
  budget: z.object({ maxCostUsd: z.number().positive().optional(), maxTokens: z.int().positive().optional() }),
});

/** The one form that is stored, shown and run. A plan is a proposal with a single role. */
export type Proposal = z.output<typeof orchestrationInput>;

export const proposalKinds = ['plan', 'orchestration'] as const;
export type ProposalKind = (typeof proposalKinds)[number];

const builder = { key: 'builder', title: 'Builder', instructions: '' };

export function planAsProposal(plan: z.output<typeof planInput>): Proposal {
  return {
    goal: plan.goal,
    roles: [builder],
    tickets: plan.nodes.map((node) => ({ ...node, role: builder.key })),
    synthesis: { role: builder.key, instructions: '' },
    budget: {},
  };
}

export function proposalProblems({ roles, tickets, synthesis }: Proposal): string[] {
  const roleKeys = roles.map((role) => role.key);
  const assignments = [...tickets, { key: 'synthesis', role: synthesis.role }];
  return [
    ...duplicates(roleKeys).map((role) => `The role key "${role}" is a duplicate. Give each its own key.`),
    ...assignments
      .filter(({ role }) => !roleKeys.includes(role))
      .map((job) => `"${job.key}" has the unknown role "${job.role}". The roles are: ${roleKeys.join(', ')}.`),
    ...graphProblems(tickets),
  ];
}

/** The ceilings in words. Empty if there is none. */
export function describeBudget({ maxCostUsd, maxTokens }: Proposal['budget']): string {
  const dollars = { style: 'currency', currency: 'USD', maximumFractionDigits: 6 } as const;
  const ceilings = [maxCostUsd?.toLocaleString('en', dollars), maxTokens && `${maxTokens.toLocaleString('en')} tokens`];
  return ceilings.filter(Boolean).join(' and ');
}

export function proposalAsMarkdown({ goal, roles, tickets, synthesis, budget }: Proposal): string {
  // A plan's one role says nothing, so it is left out.
  const staffed = roles.some((role) => role.key !== builder.key || role.instructions);
  const ceilings = describeBudget(budget);
  const blocks = [
    `# ${goal}`,
    ceilings && `Budget: at most ${ceilings}`,
    ...tickets.flatMap((ticket) => [
      `## ${ticket.title} (${ticket.key})`,
      ticket.parent && `Part of: ${ticket.parent}`,
      staffed && `Role: ${ticket.role}`,
      ticket.dependsOn.length > 0 && `After: ${ticket.dependsOn.join(', ')}`,
      ticket.description,
    ]),
    ...(staffed || synthesis.instructions ? ['## Synthesis', `Role: ${synthesis.role}`, synthesis.instructions] : []),
    ...(staffed
      ? ['## Roles', ...roles.flatMap((role) => [`### ${role.title} (${role.key})`, role.instructions])]
      : []),
  ];
  return blocks.filter(Boolean).join('\n\n');
}
