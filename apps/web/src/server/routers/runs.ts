import * as core from '@detent/core';
import { permitted, router } from '../trpc.ts';

export const pipeline = router({
  list: permitted('read', core.workspacePageInput).query(({ ctx, input }) => core.listPipelines(ctx, input)),
  get: permitted('read', core.pipelineInput).query(({ ctx, input }) => core.getPipeline(ctx, input)),
  references: permitted('read', core.referencesInput).query(({ ctx, input }) => core.findReferences(ctx.db, input)),
  save: permitted('runPipelines', core.savePipelineInput).mutation(({ ctx, input }) => core.savePipeline(ctx, input)),
  remove: permitted('runPipelines', core.pipelineInput).mutation(({ ctx, input }) => core.removePipeline(ctx, input)),
  run: permitted('runPipelines', core.runPipelineInput).mutation(async ({ ctx, input }) =>
    core.getRun(ctx, await core.runPipeline(ctx, input)),
  ),
  getRun: permitted('read', core.runInput).query(({ ctx, input }) => core.getRun(ctx, input)),
});

export const run = router({
  list: permitted('read', core.listRunsInput).query(({ ctx, input }) => core.listRuns(ctx, input)),
  attempts: permitted('read', core.stepInput).query(({ ctx, input }) => core.listAttempts(ctx, input)),
  pause: permitted('runPipelines', core.runInput).mutation(({ ctx, input }) => core.requestPause(ctx, input)),
  resume: permitted('runPipelines', core.runInput).mutation(({ ctx, input }) => core.requestResume(ctx, input)),
  cancel: permitted('runPipelines', core.runInput).mutation(({ ctx, input }) => core.cancelRun(ctx, input)),
  setBudget: permitted('runPipelines', core.setBudgetInput).mutation(({ ctx, input }) => core.setBudget(ctx, input)),
  retry: permitted('runPipelines', core.stepInput).mutation(({ ctx, input }) => core.retryStep(ctx, input)),
  skip: permitted('runPipelines', core.stepInput).mutation(({ ctx, input }) => core.skipStep(ctx, input)),
  push: permitted('changeBranch', core.runInput).mutation(({ ctx, input }) =>
    core.sendResult(ctx, input.runId, { kind: 'push' }),
  ),
  pullRequest: permitted('changeBranch', core.runPullRequestInput).mutation(({ ctx, input }) =>
    core.openResultPull(ctx, input),
  ),
  bringIn: permitted('changeBranch', core.runInput).mutation(({ ctx, input }) => core.bringInResult(ctx, input)),
});

export const project = router({
  list: permitted('read', core.workspacePageInput).query(({ ctx, input }) => core.listProjects(ctx, input)),
});

export const ticket = router({
  list: permitted('read', core.listTicketsInput).query(({ ctx, input }) => core.listTickets(ctx, input)),
  get: permitted('read', core.ticketInput).query(({ ctx, input }) => core.getTicket(ctx, input.ticketId)),
  create: permitted('editTickets', core.createTicketInput).mutation(({ ctx, input }) => core.createTicket(ctx, input)),
  update: permitted('editTickets', core.updateTicketInput).mutation(({ ctx, input }) => core.updateTicket(ctx, input)),
  startSpace: permitted('editSpace', core.startTicketSpaceInput).mutation(({ ctx, input }) =>
    core.startTicketSpace(ctx, input),
  ),
});
