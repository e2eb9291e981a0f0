import * as access from '@detent/core/access';
import { listMembers, memberInput, removeMember, setRole, setRoleInput } from '@detent/core/members';
import { paging, workspaceInput, workspacePageInput } from '@detent/core/platform';
import { workerStatus } from '@detent/core/worker-status';
import * as workspaces from '@detent/core/workspaces';
import { z } from 'zod';
import { open, permitted, router, signedIn } from '../trpc.ts';

export const setup = router({
  needed: open.query(({ ctx }) => workspaces.needsSetup(ctx.services)),
  complete: open
    .input(workspaces.setupInput)
    .mutation(({ ctx, input }) => workspaces.completeSetup(ctx.services, ctx.env, input)),
});

export const user = router({
  /** Null when signed out. */
  me: open.query(async ({ ctx }) => (await ctx.identify())?.user ?? null),
  changePassword: signedIn
    .input(access.changePasswordInput)
    .mutation(({ ctx, input }) => access.changePassword(ctx.services, ctx.actor, input)),
});

export const workspace = router({
  list: signedIn
    .input(z.object(paging).prefault({}))
    .query(({ ctx, input }) => workspaces.listWorkspaces(ctx.services, ctx.actor, input)),
  create: signedIn
    .input(workspaces.createWorkspaceInput)
    .mutation(({ ctx, input }) => workspaces.createWorkspace(ctx.services, ctx.actor, input)),
  get: permitted('read', workspaceInput).query(({ ctx }) => workspaces.getWorkspace(ctx)),
  workers: permitted('read', workspaceInput).query(({ ctx }) => workerStatus(ctx)),
  lostKeys: permitted('read', workspaceInput).query(({ ctx }) => workspaces.listLostKeys(ctx)),
  update: permitted('manageSettings', workspaces.updateWorkspaceInput).mutation(({ ctx, input }) =>
    workspaces.updateWorkspace(ctx, input),
  ),
});

export const member = router({
  list: permitted('read', workspacePageInput).query(({ ctx, input }) => listMembers(ctx, input)),
  setRole: permitted('manageMembers', setRoleInput).mutation(({ ctx, input }) => setRole(ctx, input)),
  remove: permitted('manageMembers', memberInput).mutation(({ ctx, input }) => removeMember(ctx, input)),
  invite: permitted('manageMembers', access.inviteInput).mutation(({ ctx, input }) => access.invite(ctx, input)),
  accept: open
    .input(access.acceptInput)
    .mutation(async ({ ctx, input }) => access.acceptInvitation(ctx.services, await ctx.identify(), input)),
});

export const invitation = router({
  list: permitted('manageMembers', workspacePageInput).query(({ ctx, input }) => access.listInvitations(ctx, input)),
  revoke: permitted('manageMembers', access.invitationInput).mutation(({ ctx, input }) =>
    access.revokeInvitation(ctx, input),
  ),
  describe: open
    .input(access.invitationTokenInput)
    .query(({ ctx, input }) => access.describeInvitation(ctx.services, input)),
});

export const token = router({
  list: permitted('manageOwnTokens', workspacePageInput).query(({ ctx, input }) => access.listTokens(ctx, input)),
  create: permitted('manageOwnTokens', access.createTokenInput).mutation(({ ctx, input }) =>
    access.createToken(ctx, input),
  ),
  listAll: permitted('manageAllTokens', workspacePageInput).query(({ ctx, input }) =>
    access.listEveryonesTokens(ctx, input),
  ),
  expire: permitted('manageOwnTokens', access.tokenInput).mutation(({ ctx, input }) => access.expireToken(ctx, input)),
  revoke: permitted('manageOwnTokens', access.tokenInput).mutation(({ ctx, input }) => access.revokeToken(ctx, input)),
});
