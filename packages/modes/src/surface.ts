import { effectLabels, type ToolFacts, tiers } from './effects.ts';
import type { CapabilityProfile } from './profiles.ts';
import type { Transport } from './transport.ts';

export type Admission =
  | { readonly admitted: true; readonly because: 'pinned' | 'listed' | 'read-tier' }
  | { readonly admitted: false; readonly because: 'deny-list' | 'read-only' | 'tier' | 'effect' | 'unlisted' };

/** A pinned tool passes the filter and the guard, so that an agent can always ask and always deliver. */
export function isPinned(profile: CapabilityProfile, toolName: string): boolean {
  return toolName === 'ask_user' || toolName === profile.output?.verb;
}

export function toolAdmission(
  profile: CapabilityProfile,
  tool: ToolFacts,
  transport: Transport = 'harness',
): Admission {
  if (isPinned(profile, tool.name)) return { admitted: true, because: 'pinned' };
  if (profile.deny.includes(tool.name)) return { admitted: false, because: 'deny-list' };
  if (tool.changesWorktree && profile.worktree === 'read-only') return { admitted: false, because: 'read-only' };
  if (tiers.indexOf(tool.tier) > tiers.indexOf(profile.maxTier)) return { admitted: false, because: 'tier' };
  if (tool.effects.some((effect) => profile.deniedEffects.includes(effect))) {
    return { admitted: false, because: 'effect' };
  }
  if (profile.allow === 'everything' || profile.allow.includes(tool.name)) return { admitted: true, because: 'listed' };
  const passesUnlisted = tool.tier === 'read' && transport === 'harness';
  return passesUnlisted ? { admitted: true, because: 'read-tier' } : { admitted: false, because: 'unlisted' };
}

/** What the model is offered, and the only tools that can be executed. */
export function toolSurface<T extends ToolFacts>(
  profile: CapabilityProfile,
  catalog: readonly T[],
  transport?: Transport,
): T[] {
  return catalog.filter((tool) => toolAdmission(profile, tool, transport).admitted);
}

export function explainAdmission(profile: CapabilityProfile, tool: ToolFacts, transport?: Transport): string {
  const mode = `${profile.label} mode`;
  const denied = tool.effects.filter((effect) => profile.deniedEffects.includes(effect));
  const reasons: Record<Admission['because'], string> = {
    pinned: 'Always on: no rule or setting can silence it',
    listed: `${mode} allows it`,
    'read-tier': 'It only reads',
    'deny-list': `${mode} excludes it`,
    'read-only': `It can change the worktree, which is read-only in ${mode}`,
    tier: `It is above what ${mode} may use`,
    effect: `${mode} denies ${denied.map((effect) => effectLabels[effect]).join(' and ')}`,
    unlisted: `${mode} does not list it${tool.tier === 'read' ? ', and on Claude Code an unlisted tool is denied' : ''}`,
  };
  return reasons[toolAdmission(profile, tool, transport).because];
}
