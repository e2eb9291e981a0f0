import { only, prepared, providers, type Queryable, type Slots, workspaces } from '@detent/db';
import type { Price } from '@detent/providers';
import { eq } from 'drizzle-orm';
import type { ConnectedProvider } from '../../workspaces/providers.ts';
import type { Workspace } from '../../workspaces/workspaces.ts';

export interface Limits
  extends Pick<Workspace, 'turnRequestCap' | 'turnCostCapMicros' | 'turnTokenCap' | 'monthlyCeilingMicros'> {
  /** The price that an admin entered for the turn's model. */
  readonly price: Price | null;
}

const { turnRequestCap, turnCostCapMicros, turnTokenCap, monthlyCeilingMicros } = workspaces;
const { kind, model, baseUrl, price } = providers;

const stored = prepared((db, { workspaceId, providerId }: Slots<'workspaceId' | 'providerId'>) =>
  db
    .select({
      turnRequestCap,
      turnCostCapMicros,
      turnTokenCap,
      monthlyCeilingMicros,
      now: { kind, model, baseUrl, price },
    })
    .from(workspaces)
    .leftJoin(providers, eq(providers.id, providerId))
    .where(eq(workspaces.id, workspaceId)),
);

/** Read before each model request, so that what an admin changes binds the turns that are already running. */
export async function currentLimits(db: Queryable, workspaceId: string, used: ConnectedProvider): Promise<Limits> {
  const { now, ...caps } = only(await stored(db, { workspaceId, providerId: used.id }));
  // A turn keeps its model, so the price of one that has since taken its place is not the turn's.
  const isSameModel = now?.kind === used.kind && now.model === used.model && now.baseUrl === used.baseUrl;
  return { ...caps, price: isSameModel ? now.price : used.price };
}
