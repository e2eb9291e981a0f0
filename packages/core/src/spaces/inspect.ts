import type { ExecutionPolicy, Mode, Tier } from '@detent/modes';
import { actsOfCall, explainTool, prepareTurn } from '@detent/tools';
import type { z } from 'zod';
import type { Context } from '../access/actor.ts';
import { id } from '../platform/input/fields.ts';
import type { WorkerStatus } from '../platform/worker-status.ts';
import {
  answerEffects,
  askGuard,
  type EffectAnswer,
  type GuardAnswer,
  loadNextTurn,
  shellPolicy,
} from './next-turn.ts';
import { type ShownRule, showRule } from './rules.ts';
import { spaceInput } from './space.ts';

export const inspectInput = spaceInput.extend({ agentId: id.optional() });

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
    guard: GuardAnswer | null;
  }[];
  readonly effects: EffectAnswer[];
  readonly rules: ShownRule[];
  /** What a shell command would have. */
  readonly policy: ExecutionPolicy;
  readonly sandbox: WorkerStatus['sandbox'];
  readonly prompt: string;
}

/** What the next turn will get, from the same projectors that the harness calls. */
export async function inspectSpace(ctx: Context, input: z.output<typeof inspectInput>): Promise<Inspection> {
  const { facts, site, sandbox, worktree } = await loadNextTurn(ctx, input);
  const { tools: known, surface, preset, prompt } = prepareTurn(facts);
  const policy = await shellPolicy(ctx, preset, worktree);
  const tools = known.map((tool) => {
    const { name, description, tier } = tool;
    const on = surface.includes(tool);
    const guard = on ? askGuard(preset, tool, actsOfCall(tool, undefined, site)) : null;
    return { name, description, tier, on, reason: explainTool(facts, tool), guard };
  });
  const { mode, agent } = facts;
  const rules = facts.rules.map((rule) => showRule(ctx, rule));
  return { mode, agentName: agent.name, tools, effects: answerEffects(preset), rules, policy, sandbox, prompt };
}
