import {
  type Autonomy,
  admit,
  type CapabilityProfile,
  type Confinement,
  confinement,
  explainAdmission,
  type GuardPreset,
  type Mode,
  profiles,
  type Rule,
  toolSurface,
} from '@detent/modes';
import { allTools } from './catalog/index.ts';
import { type PromptFacts, systemPrompt } from './system-prompt.ts';
import type { Tool } from './tool.ts';

export interface TurnFacts extends PromptFacts {
  readonly mode: Mode;
  readonly autonomy: Autonomy;
  readonly rules: readonly Rule[];
  readonly sandboxed: boolean;
}

export interface PreparedTurn {
  readonly profile: CapabilityProfile;
  readonly surface: readonly Tool[];
  readonly preset: GuardPreset;
  readonly confinement: Confinement;
  readonly prompt: string;
}

/** Everything that a turn is given. The harness and the mode inspector both call this, so they cannot disagree. */
export function prepareTurn(facts: TurnFacts): PreparedTurn {
  const profile = profiles[facts.mode];
  const catalog = allTools.filter((tool) => absence(facts, tool) === undefined);
  const surface = toolSurface<Tool>(profile, catalog);
  const preset = { profile, autonomy: facts.autonomy, rules: facts.rules, sandboxed: facts.sandboxed };
  return {
    profile,
    surface,
    preset,
    confinement: confinement(preset),
    prompt: systemPrompt(profile, surface, facts),
  };
}

/** Why a tool is on or off the surface. */
export function explainTool(facts: TurnFacts, tool: Tool): string {
  const profile = profiles[facts.mode];
  const absent = admit(profile, tool).admitted || belongsToMode(tool) ? absence(facts, tool) : undefined;
  return absent ?? explainAdmission(profile, tool);
}

/** What a model is told when it calls a tool that is not on the surface. */
export function refusal(facts: TurnFacts, name: string): string {
  const { profile, surface } = prepareTurn(facts);
  const tool = allTools.find((candidate) => candidate.name === name);
  return [
    `${name} is not available in ${profile.label} mode, so nothing was run.`,
    ...(tool ? [`${explainTool(facts, tool)}.`] : []),
    `The tools of this ${facts.mode} turn are: ${surface.map((offered) => offered.name).join(', ')}.`,
  ].join(' ');
}

function absence(facts: TurnFacts, tool: Tool): string | undefined {
  const { allow } = profiles[facts.mode];
  const named = allow !== 'everything' && allow.includes(tool.name);
  if (belongsToMode(tool) && !named) return 'It belongs to another mode';
  if (['repository', 'review'].includes(tool.existsIn) && !facts.repository) return 'This space has no repository';
  return tool.existsIn === 'ticket' && !facts.ticket ? 'This space has no ticket' : undefined;
}

function belongsToMode({ existsIn }: Tool): boolean {
  return existsIn === 'own-mode' || existsIn === 'review';
}
