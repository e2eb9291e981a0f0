import { reportReview } from '@detent/core/reviews';
import {
  advanceReview,
  advanceRun,
  expireRequest,
  orchestrationBodies,
  pollRepo,
  postToWebhook,
  refreshPull,
  reviewBodies,
  savedBodies,
  scheduleMcpChecks,
  schedulePolls,
} from '@detent/core/worker';
import type { JobName } from '@detent/db';
import { checkMcpServer, type Host, type Job, runCheck, runOperation, runTrial, runTurn } from '@detent/harness';
import { parseCronItems } from 'graphile-worker';

export type Handler = (host: Host, id: string, job: Job) => Promise<void>;

const bodies = { ...savedBodies, ...orchestrationBodies, ...reviewBodies };

export const handlers: Record<JobName | 'schedule_polls', Handler> = {
  advance_turn: runTurn,
  advance_operation: runOperation,
  advance_run: (host, runId) => advanceRun(host, runId, bodies),
  advance_trial: runTrial,
  expire_request: expireRequest,
  post_to_webhook: (host, postId) => postToWebhook(host, postId, host.timing.retryMs),
  advance_review: advanceReview,
  report_review: reportReview,
  advance_check: runCheck,
  refresh_pull: refreshPull,
  poll_repo: pollRepo,
  check_mcp_server: checkMcpServer,
  schedule_polls: async (host) => void (await Promise.all([schedulePolls(host), scheduleMcpChecks(host)])),
};

/** However many workers there are, each minute makes one job. */
export const everyMinute = parseCronItems([
  { task: 'schedule_polls', match: '* * * * *', options: { backfillPeriod: 0, maxAttempts: 1 } },
]);
