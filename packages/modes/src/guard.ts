import { type EffectClass, effectLabels, type ToolFacts } from './effects.ts';
import type { Autonomy } from './mode.ts';
import type { CapabilityProfile } from './profiles.ts';
import { isPinned } from './surface.ts';

/** From mildest to strictest. */
export const decisions = ['allow', 'prompt', 'deny'] as const;
export type Decision = (typeof decisions)[number];

/** From most to least specific. */
export const scopes = ['space', 'agent', 'workspace'] as const;
export type Scope = (typeof scopes)[number];

/** A prefix matches whole words: `git push` matches `git push -u`, not `git pushd`. A line matches only itself. */
export type RuleSubject =
  { readonly effect: EffectClass } | { readonly prefix: readonly string[] } | { readonly line: string };

export interface Rule {
  readonly scope: Scope;
  readonly subject: RuleSubject;
  readonly decision: Decision;
}

export interface GuardPreset {
  readonly profile: CapabilityProfile;
  readonly autonomy: Autonomy;
  readonly rules: readonly Rule[];
  readonly sandboxed: boolean;
}

/** One thing that a call does. A shell call has one for each command in it. */
export interface Act {
  readonly effects: readonly EffectClass[];
  readonly words?: readonly string[];
  /** The whole command line that it is part of. */
  readonly line?: string;
  /** The source text, where what it would run cannot be known from reading it. */
  readonly unresolved?: string;
}

export type Ruling = { readonly decision: Decision } & (
  | { readonly by: 'pinned' | 'no-effect' | 'propose-only' | 'act-freely' }
  | { readonly by: 'mode' | 'default' | 'no-sandbox'; readonly effect: EffectClass }
  | { readonly by: 'rule'; readonly rule: Rule }
  | { readonly by: 'unresolved'; readonly source: string }
);

const promptsByDefault: readonly EffectClass[] = [
  'fileDelete',
  'fileWriteOutsideWorktree',
  'gitPush',
  'prCreate',
  'prPublish',
  'vendorSyncWrite',
  'workspaceMutation',
  'enclosureControl',
];

/** Decides every call, on every transport, and says what decided it. */
export function guard(preset: GuardPreset, tool: ToolFacts, acts: readonly Act[] = [tool]): Ruling {
  if (isPinned(preset.profile, tool.name)) return { decision: 'allow', by: 'pinned' };
  const ruling = strictest(acts.flatMap((act) => ruleOnAct(preset, act))) ?? { decision: 'allow', by: 'no-effect' };
  if (ruling.decision === 'deny') return ruling;
  if (preset.autonomy === 'proposeOnly' && tool.tier !== 'read') return { decision: 'deny', by: 'propose-only' };
  if (preset.autonomy === 'actFreely' && ruling.decision === 'prompt') return { decision: 'allow', by: 'act-freely' };
  return ruling;
}

/** The answer of the mode, the rules and the defaults for one class, before the autonomy dial. */
export function ruleOnEffect(preset: GuardPreset, effect: EffectClass, act: Act = { effects: [] }): Ruling {
  if (preset.profile.deniedEffects.includes(effect)) return { decision: 'deny', by: 'mode', effect };

  const matching = preset.rules.filter(({ subject }) => matches(subject, effect, act));
  const nearest = scopes.find((scope) => matching.some((rule) => rule.scope === scope));
  const rule = strictest(matching.filter(({ scope, decision }) => decision === 'deny' || scope === nearest));
  if (rule) return { decision: rule.decision, by: 'rule', rule };

  if (effect === 'processSpawn' && !preset.sandboxed) return { decision: 'prompt', by: 'no-sandbox', effect };
  return { decision: promptsByDefault.includes(effect) ? 'prompt' : 'allow', by: 'default', effect };
}

/** The narrowest space rules that would let these acts through unasked. Empty where no rule could. */
export function rulesToRemember(preset: GuardPreset, acts: readonly Act[]): Rule[] {
  const asked = acts.flatMap((act) =>
    act.effects
      .filter((effect) => ruleOnEffect(preset, effect, act).decision === 'prompt')
      .map((effect): RuleSubject => (act.line === undefined ? { effect } : { line: act.line })),
  );
  const subjects = new Map(asked.map((subject) => [JSON.stringify(subject), subject]));
  const rules = [...subjects.values()].map((subject): Rule => ({ scope: 'space', subject, decision: 'allow' }));
  const remembered = { ...preset, rules: [...preset.rules, ...rules] };
  return acts.flatMap((act) => ruleOnAct(remembered, act)).every(({ decision }) => decision === 'allow') ? rules : [];
}

function matches(subject: RuleSubject, effect: EffectClass, { words, line }: Act): boolean {
  if ('effect' in subject) return subject.effect === effect;
  return 'line' in subject ? subject.line === line : subject.prefix.every((word, at) => word === words?.[at]);
}

function ruleOnAct(preset: GuardPreset, act: Act): Ruling[] {
  const rulings = act.effects.map((effect) => ruleOnEffect(preset, effect, act));
  if (act.unresolved === undefined) return rulings;
  return [...rulings, { decision: 'prompt', by: 'unresolved', source: act.unresolved }];
}

function strictest<T extends { readonly decision: Decision }>(candidates: readonly T[]): T | undefined {
  const worst = decisions.findLast((decision) => candidates.some((candidate) => candidate.decision === decision));
  return candidates.find(({ decision }) => decision === worst);
}

export function describeSubject(subject: RuleSubject): string {
  if ('effect' in subject) return effectLabels[subject.effect];
  return 'line' in subject ? `the command “${subject.line}”` : `commands that start with “${subject.prefix.join(' ')}”`;
}

export function explainRuling(profile: CapabilityProfile, ruling: Ruling): string {
  const verb = { allow: 'allows', prompt: 'asks before', deny: 'denies' }[ruling.decision];
  switch (ruling.by) {
    case 'pinned':
      return 'This tool is always allowed.';
    case 'no-effect':
      return 'It has no guarded effect.';
    case 'propose-only':
      return 'This space is set to “Propose only”, which denies everything but reading.';
    case 'act-freely':
      return 'This space is set to “Act freely”, which does not ask.';
    case 'mode':
      return `${profile.label} mode denies ${effectLabels[ruling.effect]}.`;
    case 'default':
      return `By default Detent ${verb} ${effectLabels[ruling.effect]}.`;
    case 'no-sandbox':
      return 'This host has no sandbox, so Detent asks before running commands.';
    case 'rule':
      return `A rule of this ${ruling.rule.scope} ${verb} ${describeSubject(ruling.rule.subject)}.`;
    case 'unresolved':
      return `What “${ruling.source}” would run cannot be known from reading it.`;
  }
}

const maxReasons = 5;

/** A command may do several things that prompt, and whoever confirms it should hear of each. */
export function explainPrompt(preset: GuardPreset, acts: readonly Act[]): string {
  const prompts = acts.flatMap((act) => ruleOnAct(preset, act)).filter(({ decision }) => decision === 'prompt');
  return [...new Set(prompts.map((ruling) => explainRuling(preset.profile, ruling)))].slice(0, maxReasons).join(' ');
}
