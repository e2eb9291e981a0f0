import * as core from '@detent/core';
import { z } from 'zod';
import { open, permitted, router, signedIn } from '../trpc.ts';

export const setup = router({
  needed: open.query(({ ctx }) => core.needsSetup(ctx.services)),
  complete: open.input(core.setupInput).mutation(({ ctx, input }) => core.completeSetup(ctx.services, ctx.env, input)),
});

export const user = router({
  /** Null when signed out. */
  me: open.query(async ({ ctx }) => (await ctx.identify())?.user ?? null),
  changePassword: signedIn
    .input(core.changePasswordInput)
    .mutation(({ ctx, input }) => core.changePassword(ctx.services, ctx.actor, input)),
});

export const workspace = router({
  list: signedIn
    .input(z.object(core.paging).prefault({}))
    .query(({ ctx, input }) => core.listWorkspaces(ctx.services, ctx.actor, input)),
  create: signedIn
    .input(core.createWorkspaceInput)
    .mutation(({ ctx, input }) => core.createWorkspace(ctx.services, ctx.actor, input)),
  get: permitted('read', core.workspaceInput).query(({ ctx }) => core.getWorkspace(ctx)),
  workers: permitted('read', core.workspaceInput).query(({ ctx }) => core.workerStatus(ctx)),
  lostKeys: permitted('read', core.workspaceInput).query(({ ctx }) => core.listLostKeys(ctx)),
  update: permitted('manageSettings', core.updateWorkspaceInput).mutation(({ ctx, input }) =>
    core.updateWorkspace(ctx, input),
  ),
});

export const member = router({
  list: permitted('read', core.workspacePageInput).query(({ ctx, input }) => core.listMembers(ctx, input)),
  setRole: permitted('manageMembers', core.setRoleInput).mutation(({ ctx, input }) => core.setRole(ctx, input)),
  remove: permitted('manageMembers', core.memberInput).mutation(({ ctx, input }) => core.removeMember(ctx, input)),
  invite: permitted('manageMembers', core.inviteInput).mutation(({ ctx, input }) => core.invite(ctx, input)),
  accept: open
    .input(core.acceptInput)
    .mutation(async ({ ctx, input }) => core.acceptInvitation(ctx.services, await ctx.identify(), input)),
});

export const invitation = router({
  list: permitted('manageMembers', core.workspacePageInput).query(({ ctx, input }) => core.listInvitations(ctx, input)),
  revoke: permitted('manageMembers', core.invitationInput).mutation(({ ctx, input }) =>
    core.revokeInvitation(ctx, input),
  ),
  describe: open
    .input(core.invitationTokenInput)
    .query(({ ctx, input }) => core.describeInvitation(ctx.services, input)),
});

export const token = router({
  list: permitted('manageOwnTokens', core.workspacePageInput).query(({ ctx, input }) => core.listTokens(ctx, input)),
  create: permitted('manageOwnTokens', core.createTokenInput).mutation(({ ctx, input }) =>
    core.createToken(ctx, input),
  ),
  listAll: permitted('manageAllTokens', core.workspacePageInput).query(({ ctx, input }) =>
    core.listEveryonesTokens(ctx, input),
  ),
  expire: permitted('manageOwnTokens', core.tokenInput).mutation(({ ctx, input }) => core.expireToken(ctx, input)),
  revoke: permitted('manageOwnTokens', core.tokenInput).mutation(({ ctx, input }) => core.revokeToken(ctx, input)),
});
