import * as access from '@detent/core/access';
import { listMembers, memberInput, removeMember, setRole, setRoleInput } from '@detent/core/members';
import { paging, workspaceInput, workspacePageInput } from '@detent/core/platform';
import { startTour, startTourInput, tourProgress } from '@detent/core/tour';
import { workerStatus } from '@detent/core/worker-status';
import * as workspaces from '@detent/core/workspaces';
import { z } from 'zod';
import { mutation, open, query, router, signedIn } from '../trpc.ts';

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
  get: query('read', workspaceInput, workspaces.getWorkspace),
  workers: query('read', workspaceInput, workerStatus),
  lostKeys: query('read', workspaceInput, workspaces.listLostKeys),
  update: mutation('manageSettings', workspaces.updateWorkspaceInput, workspaces.updateWorkspace),
});

export const member = router({
  list: query('read', workspacePageInput, listMembers),
  setRole: mutation('manageMembers', setRoleInput, setRole),
  remove: mutation('manageMembers', memberInput, removeMember),
  invite: mutation('manageMembers', access.inviteInput, access.invite),
  accept: open
    .input(access.acceptInput)
    .mutation(async ({ ctx, input }) => access.acceptInvitation(ctx.services, await ctx.identify(), input)),
});

export const invitation = router({
  list: query('manageMembers', workspacePageInput, access.listInvitations),
  revoke: mutation('manageMembers', access.invitationInput, access.revokeInvitation),
  describe: open
    .input(access.invitationTokenInput)
    .query(({ ctx, input }) => access.describeInvitation(ctx.services, input)),
});

export const token = router({
  list: query('manageOwnTokens', workspacePageInput, access.listTokens),
  create: mutation('manageOwnTokens', access.createTokenInput, access.createToken),
  listAll: query('manageAllTokens', workspacePageInput, access.listEveryonesTokens),
  expire: mutation('manageOwnTokens', access.tokenInput, access.expireToken),
  revoke: mutation('manageOwnTokens', access.tokenInput, access.revokeToken),
});

export const tour = router({
  start: mutation('manageSettings', startTourInput, startTour),
  get: query('read', workspaceInput, tourProgress),
});
