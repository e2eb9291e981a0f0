import { z } from 'zod';
import { budgetInput } from './budget.ts';
import { dependsOn, goal, key, maxNodes, prose, title } from './fields.ts';
import { duplicates, graphProblems } from './graph.ts';

const step = z.object({
  key: key.describe('Short and unique, such as "api"'),
  title,
  description: prose.describe('Markdown'),
  dependsOn: dependsOn.describe('Keys that must be done first'),
});

export const planInput = z.object({ goal, nodes: z.array(step).min(1).max(maxNodes) });

export const orchestrationInput = z.object({
  goal,
  roles: z
    .array(
      z.object({
        key,
        title,
        instructions: prose,
        agentId: key.optional().describe('Only to use an agent that exists, in place of hiring one'),
      }),
    )
    .min(1)
    .max(50),
  tickets: z
    .array(step.extend({ role: key.describe("A role's key"), parent: key.optional().describe("A ticket's key") }))
    .min(1)
    .max(maxNodes),
  synthesis: z.object({ role: key, instructions: prose }).describe('The last step, which sums up the merged work'),
  budget: budgetInput,
});

/** The one form that is stored, shown and run. A plan is a proposal with a single role. */
export type Proposal = z.output<typeof orchestrationInput>;
export type Role = Proposal['roles'][number];
export type ProposedTicket = Proposal['tickets'][number];

export const proposalKinds = ['plan', 'orchestration'] as const;
export type ProposalKind = (typeof proposalKinds)[number];

const builder = { key: 'builder', title: 'Builder', instructions: '' };

/** A role that says nothing of its own hires nobody: the agent that wrote the plan fills it. */
export function isDefaultRole(role: Role): boolean {
  return role.key === builder.key && role.title === builder.title && role.instructions === '';
}

/** Compiles a plan. Its agent knows nothing of roles or budgets, so what people set on `earlier` is kept. */
export function planAsProposal(plan: z.output<typeof planInput>, earlier?: Proposal): Proposal {
  const { roles = [builder], synthesis = { role: builder.key, instructions: '' }, budget = {} } = earlier ?? {};
  const roleOf = new Map(earlier?.tickets.map((ticket) => [ticket.key, ticket.role]));
  const tickets = plan.nodes.map((node) => ({ ...node, role: roleOf.get(node.key) ?? synthesis.role }));
  return { goal: plan.goal, roles, tickets, synthesis, budget };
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
