import { agents, only, type Queryable, type Transaction } from '@detent/db';
import { modelAbilities } from '@detent/providers';
import { reviewerAxes } from '@detent/verdicts';
import { presentAgents, providersOfAgents } from '../../workspaces/agents.ts';
import { lockWorkspace } from '../../workspaces/workspaces.ts';

const roles = [...reviewerAxes, 'peer'] as const;

/** The id of the agent in each role. */
export type Reviewers = Record<(typeof roles)[number], string>;

const partSizes = { largest: 120_000, whenContextUnknown: 60_000, smallest: 2000 };

/** They are ordinary agents, made when first needed, so an admin can give each its own model and instructions. */
export async function builtInReviewers(tx: Transaction, workspaceId: string): Promise<Reviewers> {
  await lockWorkspace(tx, workspaceId);
  const present = await presentAgents(tx, workspaceId);
  const taken = new Set(present.map(({ name }) => name.toLowerCase()));
  const ids: [string, string][] = [];
  for (const role of roles) {
    let name = `${role}-reviewer`;
    for (let count = 2; taken.has(name); count++) name = `${role}-reviewer-${count}`;
    const values = { workspaceId, role, name, instructions: `You are the team's ${role} reviewer.` };
    const { id } =
      present.find((agent) => agent.role === role && !agent.runId) ??
      only(await tx.insert(agents).values(values).returning());
    ids.push([role, id]);
  }
  return Object.fromEntries(ids) as Reviewers;
}

/** Characters of diff that take about a third of the smallest context, which leaves room to read around them. */
export async function partSize(db: Queryable, agentIds: readonly string[]): Promise<number> {
  const used = await providersOfAgents(db, agentIds);
  const sizes = used.map((provider) => modelAbilities(provider).contextTokens ?? partSizes.whenContextUnknown);
  return Math.max(partSizes.smallest, Math.min(partSizes.largest, ...sizes));
}
