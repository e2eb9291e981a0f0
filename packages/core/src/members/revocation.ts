import type { User } from '../access/actor.ts';
import { type Action, type Role, whyNot } from '../access/permissions.ts';

/** A person loses some or all of their authority in a workspace. */
export interface Revocation {
  readonly workspaceId: string;
  readonly user: User;
  /** The role that they have from now on. Null where nothing that they started may go on. */
  readonly keeps: Role | null;
  /** Starts a sentence, for those who see the work stop. */
  readonly because: string;
}

export function loses({ keeps }: Revocation, action: Action): boolean {
  return keeps === null || whyNot({ role: keeps }, action) !== undefined;
}
