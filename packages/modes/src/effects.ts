/** The effects that change the world. Read-only modes deny them all. */
export const worldChanging = [
  'fileDelete',
  'fileWriteOutsideWorktree',
  'gitCommit',
  'gitPush',
  'prCreate',
  'prPublish',
  'vendorSyncWrite',
  'packageInstall',
  'processSpawn',
  'workspaceMutation',
  'enclosureControl',
] as const;

/** A closed set. The last two stay open in read-only modes, because research is their point. */
export const effectClasses = [...worldChanging, 'networkEgress', 'secretAccess'] as const;
export type EffectClass = (typeof effectClasses)[number];

/** Each class in people's words, written to stand inside a sentence. */
export const effectLabels: Record<EffectClass, string> = {
  fileDelete: 'deleting files',
  fileWriteOutsideWorktree: 'writing outside the worktree',
  gitCommit: 'committing',
  gitPush: 'pushing',
  prCreate: 'opening pull requests',
  prPublish: 'publishing to pull requests',
  vendorSyncWrite: 'writing to outside services',
  packageInstall: 'installing packages',
  processSpawn: 'running commands',
  workspaceMutation: 'changing the workspace',
  enclosureControl: 'controlling containers and VMs',
  networkEgress: 'using the network',
  secretAccess: 'reading secrets',
};

export const tiers = ['read', 'write', 'exec'] as const;
export type Tier = (typeof tiers)[number];

/** All that policy needs to know about a tool. */
export interface ToolFacts {
  readonly name: string;
  readonly tier: Tier;
  readonly effects: readonly EffectClass[];
  readonly changesWorktree: boolean;
}
