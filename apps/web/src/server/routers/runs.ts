import { workspacePageInput } from '@detent/core/platform';
import * as runs from '@detent/core/runs';
import * as tickets from '@detent/core/tickets';
import { permitted, router } from '../trpc.ts';

export const pipeline = router({
  list: permitted('read', workspacePageInput).query(({ ctx, input }) => runs.listPipelines(ctx, input)),
  get: permitted('read', runs.pipelineInput).query(({ ctx, input }) => runs.getPipeline(ctx, input)),
  references: permitted('read', runs.referencesInput).query(({ ctx, input }) => runs.findReferences(ctx.db, input)),
  save: permitted('runPipelines', runs.savePipelineInput).mutation(({ ctx, input }) => runs.savePipeline(ctx, input)),
  remove: permitted('runPipelines', runs.pipelineInput).mutation(({ ctx, input }) => runs.removePipeline(ctx, input)),
  run: permitted('runPipelines', runs.runPipelineInput).mutation(async ({ ctx, input }) =>
    runs.getRun(ctx, await runs.runPipeline(ctx, input)),
  ),
  getRun: permitted('read', runs.runInput).query(({ ctx, input }) => runs.getRun(ctx, input)),
});

export const run = router({
  list: permitted('read', runs.listRunsInput).query(({ ctx, input }) => runs.listRuns(ctx, input)),
  attempts: permitted('read', runs.stepInput).query(({ ctx, input }) => runs.listAttempts(ctx, input)),
  pause: permitted('runPipelines', runs.runInput).mutation(({ ctx, input }) => runs.requestPause(ctx, input)),
  resume: permitted('runPipelines', runs.runInput).mutation(({ ctx, input }) => runs.requestResume(ctx, input)),
  cancel: permitted('runPipelines', runs.runInput).mutation(({ ctx, input }) => runs.cancelRun(ctx, input)),
  setBudget: permitted('runPipelines', runs.setBudgetInput).mutation(({ ctx, input }) => runs.setBudget(ctx, input)),
  retry: permitted('runPipelines', runs.stepInput).mutation(({ ctx, input }) => runs.retryStep(ctx, input)),
  skip: permitted('runPipelines', runs.stepInput).mutation(({ ctx, input }) => runs.skipStep(ctx, input)),
  push: permitted('changeBranch', runs.runInput).mutation(({ ctx, input }) =>
    runs.sendResult(ctx, input.runId, { kind: 'push' }),
  ),
  pullRequest: permitted('changeBranch', runs.runPullRequestInput).mutation(({ ctx, input }) =>
    runs.openResultPull(ctx, input),
  ),
  bringIn: permitted('changeBranch', runs.runInput).mutation(({ ctx, input }) => runs.bringInResult(ctx, input)),
});

export const project = router({
  list: permitted('read', workspacePageInput).query(({ ctx, input }) => tickets.listProjects(ctx, input)),
});

export const ticket = router({
  list: permitted('read', tickets.listTicketsInput).query(({ ctx, input }) => tickets.listTickets(ctx, input)),
  get: permitted('read', tickets.ticketInput).query(({ ctx, input }) => tickets.getTicket(ctx, input.ticketId)),
  create: permitted('editTickets', tickets.createTicketInput).mutation(({ ctx, input }) =>
    tickets.createTicket(ctx, input),
  ),
  update: permitted('editTickets', tickets.updateTicketInput).mutation(({ ctx, input }) =>
    tickets.updateTicket(ctx, input),
  ),
  startSpace: permitted('editSpace', tickets.startTicketSpaceInput).mutation(({ ctx, input }) =>
    tickets.startTicketSpace(ctx, input),
  ),
});
