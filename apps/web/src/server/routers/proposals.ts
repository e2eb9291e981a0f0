import * as core from '@detent/core';
import { permitted, router } from '../trpc.ts';

export const plan = router({
  list: permitted('read', core.listProposalsInput).query(({ ctx, input }) => core.listProposals(ctx, 'plan', input)),
  get: permitted('read', core.planIdInput).query(({ ctx, input }) => core.loadProposal(ctx.db, 'plan', input.planId)),
  buildHere: permitted('talk', core.buildHereInput).mutation(({ ctx, input }) => core.buildHere(ctx, input)),
});

export const orchestration = router({
  list: permitted('read', core.listProposalsInput).query(({ ctx, input }) =>
    core.listProposals(ctx, 'orchestration', input),
  ),
  get: permitted('read', core.orchestrationIdInput).query(({ ctx, input }) =>
    core.loadProposal(ctx.db, 'orchestration', input.orchestrationId),
  ),
});
