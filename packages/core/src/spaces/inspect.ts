import { spaces, tickets } from '@detent/db';
import {
  type Confinement,
  type Decision,
  type EffectClass,
  effectClasses,
  explainRuling,
  guard,
  type Mode,
  type Tier,
} from '@detent/modes';
import { allTools, explainTool, prepareTurn, type Tool, type TurnFacts } from '@detent/tools';
import { eq } from 'drizzle-orm';
import type { z } from 'zod';
import type { Context } from '../access/actor.ts';
import { found } from '../platform/errors.ts';
import { id } from '../platform/inputs.ts';
import { pickAgent } from '../workspaces/agents.ts';
import { type WorkerStatus, workerStatus } from '../workspaces/workers.ts';
import { loadGuardrails, type StoredRule } from './rules.ts';
import { spaceInput } from './space.ts';
import { findWorktree, type Worktree } from './worktree.ts';

export const inspectInput = spaceInput.extend({ agentId: id.optional() });

interface Verdict {
  readonly decision: Decision;
  readonly reason: string;
}

export interface Inspection {
  readonly mode: Mode;
  readonly agentName: string;
  /** `guard` is what a call would meet, and is null for a tool that is off. */
  readonly tools: {
    name: string;
    description: string;
    tier: Tier;
    on: boolean;
    reason: string;
    guard: Verdict | null;
  }[];
  readonly effects: (Verdict & { effect: EffectClass; deniedByMode: boolean })[];
  readonly rules: StoredRule[];
  readonly confinement: Confinement;
  readonly sandbox: WorkerStatus['sandbox'];
  readonly prompt: string;
}

export function repositoryFacts(worktree: Worktree | null): TurnFacts['repository'] {
  if (!worktree) return null;
  const { repo, branch, baseBranch, instructions } = worktree;
  return { name: repo.name, checkCommand: repo.checkCommand, branch, baseBranch, instructions };
}

/** What the next turn will get, from the same projectors that the harness calls. */
export async function inspectSpace(
  ctx: Context,
  { spaceId, agentId }: z.output<typeof inspectInput>,
): Promise<Inspection> {
  const agent = await pickAgent(ctx.db, ctx.workspaceId, { agentId });
  const [space, guardrails, worktree, { sandbox }] = await Promise.all([
    ctx.db
      .select({ mode: spaces.mode, ticket: tickets })
      .from(spaces)
      .leftJoin(tickets, eq(tickets.id, spaces.ticketId))
      .where(eq(spaces.id, spaceId)),
    loadGuardrails(ctx.db, spaceId, agent.id),
    findWorktree(ctx.db, spaceId),
    workerStatus(ctx),
  ]);
  const { mode, ticket } = found(space, 'space');
  const facts = { mode, ...guardrails, sandboxed: sandbox.on, agent, ticket, repository: repositoryFacts(worktree) };
  const { profile, surface, preset, confinement, prompt } = prepareTurn(facts);

  const verdict = (tool: Parameters<typeof guard>[1]): Verdict => {
    const ruling = guard(preset, tool);
    return { decision: ruling.decision, reason: explainRuling(profile, ruling) };
  };
  const tools = allTools.map((tool: Tool) => {
    const { name, description, tier } = tool;
    const on = surface.includes(tool);
    return { name, description, tier, on, reason: explainTool(facts, tool), guard: on ? verdict(tool) : null };
  });
  const effects = effectClasses.map((effect) => ({
    effect,
    deniedByMode: profile.deniedEffects.includes(effect),
    // Of all the classes, only the network can be reached from the read tier.
    ...verdict({
      name: effect,
      tier: effect === 'networkEgress' ? 'read' : 'write',
      effects: [effect],
      changesWorktree: false,
    }),
  }));
  return { mode, agentName: agent.name, tools, effects, rules: guardrails.rules, confinement, sandbox, prompt };
}
