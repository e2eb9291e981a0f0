import { Refusal } from '../platform/errors.ts';
import type { Services } from '../platform/services.ts';
import { type Action, type Standing, whyNot } from './permissions.ts';

export interface User {
  readonly id: string;
  readonly name: string;
  readonly email: string;
}

/** An actor with a person's role. A token is bound to one workspace, and never becomes a sign-in. */
export type Caller =
  | { readonly kind: 'person' | 'cli'; readonly user: User; readonly sessionId?: string }
  | {
      readonly kind: 'token';
      readonly user: User;
      readonly workspaceId: string;
      readonly tokenId: string;
      readonly expiresAt: Date | null;
    };

/** An agent's turn has no role: its authority is its tool surface, within its own space. */
export type Actor = Caller | { readonly kind: 'turn'; readonly turnId: string } | { readonly kind: 'system' };

/** A caller inside a workspace of which they are a member. Only `enter` makes one. */
export interface Context extends Services, Standing {
  readonly actor: Caller;
  readonly workspaceId: string;
}

export function permit(ctx: Context, action: Action): void {
  const reason = whyNot(ctx, action);
  if (reason) throw new Refusal('FORBIDDEN', reason);
}
