import { only, prepared, type Slots, spaces, workspaces } from '@detent/db';
import {
  defaultMode,
  type ExecutionPolicy,
  executionPolicy,
  type GuardPreset,
  type Purpose,
  profiles,
} from '@detent/modes';
import { eq } from 'drizzle-orm';
import type { McpServer } from '../mcp/tools.ts';
import type { Services } from '../platform/services.ts';
import { packageSourcesOf } from '../repos/package-sources/package-sources.ts';
import { type LostSecret, openSecrets, type Secret } from '../repos/secrets.ts';
import { loadGuardrails, newSpaceGuardrails } from './rules.ts';
import type { Worktree } from './worktree.ts';

/** Whose code a command runs. Only the worktree of a change under review takes its instructions from another commit. */
export type CodeSource = Pick<Worktree, 'repo' | 'base' | 'baseBranch' | 'isFork' | 'instructionsFrom'>;

interface Situation extends Pick<Purpose, 'kind' | 'attended'> {
  readonly workspaceId: string;
  readonly source: CodeSource | null;
  /** For showing a policy. A worker leaves them out, because its executor adds its own to every process's. */
  readonly mirrors?: readonly string[];
}

export interface Execution {
  readonly policy: ExecutionPolicy;
  /** All of the repository's. The policy says which ones commands get. */
  readonly secrets: readonly (Secret | LostSecret)[];
}

const allowedHostsOf = prepared((db, { workspaceId }: Slots<'workspaceId'>) =>
  db.select({ listed: workspaces.allowedHosts }).from(workspaces).where(eq(workspaces.id, workspaceId)),
);

/** The policy as it is now. Turns, checks, the probe and the mode inspector all get it here, so they cannot disagree. */
export async function loadExecution(
  services: Services,
  preset: GuardPreset,
  { kind, attended, workspaceId, source, mirrors }: Situation,
): Promise<Execution> {
  const [{ listed }, secrets, packageSources] = await Promise.all([
    allowedHostsOf(services.db, { workspaceId }).then(only),
    source && !source.isFork ? openSecrets(services, source.repo.id) : [],
    source ? packageSourcesOf(services, source) : [],
  ]);
  const isUnderReview = kind === 'review-check' || Boolean(source?.instructionsFrom);
  const trusted = isUnderReview ? 'under-review' : 'own';
  const policy = executionPolicy(preset, {
    kind,
    attended,
    code: source?.isFork ? 'fork' : trusted,
    hosts: { listed, mirrors, gitHost: source?.repo.source, packageSources },
    secrets,
    limits: services.config.commandLimits,
  });
  return { policy, secrets };
}

export function mcpServerPolicy({ config }: Services, preset: GuardPreset, server: McpServer): ExecutionPolicy {
  return executionPolicy(preset, {
    kind: 'mcp-server',
    attended: false,
    code: 'own',
    hosts: { listed: server.hosts },
    secrets: [],
    limits: config.commandLimits,
  });
}

/** What binds a command that no agent runs: the rules of its workspace, and of any repository, space and run that it has. */
export async function loadPreset(
  { db }: Services,
  { spaceId, sandboxed, ...place }: { workspaceId: string; repoId?: string; spaceId?: string; sandboxed: boolean },
): Promise<GuardPreset> {
  if (!spaceId) return { ...(await newSpaceGuardrails(db, place)), profile: profiles[defaultMode], sandboxed };
  const [guardrails, { mode }] = await Promise.all([
    loadGuardrails(db, spaceId, null),
    db.select({ mode: spaces.mode }).from(spaces).where(eq(spaces.id, spaceId)).then(only),
  ]);
  return { ...guardrails, profile: profiles[mode], sandboxed };
}
