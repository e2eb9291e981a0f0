import { type GuardPreset, ruleOnEffect } from './guard.ts';
import type { CapabilityProfile } from './profiles.ts';

/** What the sandbox lets a command reach. */
export interface Confinement {
  readonly worktree: CapabilityProfile['worktree'];
  readonly network: boolean;
}

/** The second copy of the guarantee: it holds even if a command got past the surface and the guard. */
export function confinement(preset: GuardPreset): Confinement {
  return { worktree: preset.profile.worktree, network: ruleOnEffect(preset, 'networkEgress').decision !== 'deny' };
}

/** Whether a turn under this profile needs the worktree to itself. */
export function mayWrite(profile: CapabilityProfile): boolean {
  return profile.worktree === 'writable';
}
