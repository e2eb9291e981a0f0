import * as core from '@detent/core';
import { permitted, router } from '../trpc.ts';

export const usage = router({
  report: permitted('read', core.usageInput).query(({ ctx, input }) => core.reportUsage(ctx, input)),
  month: permitted('read', core.workspaceInput).query(({ ctx }) => core.reportMonth(ctx)),
  export: permitted('read', core.exportUsageInput).query(({ ctx, input }) => core.exportUsage(ctx, input)),
});

export const audit = router({
  list: permitted('readAudit', core.listAuditInput).query(({ ctx, input }) => core.listAudit(ctx, input)),
  people: permitted('readAudit', core.workspaceInput).query(({ ctx }) => core.auditedPeople(ctx)),
  export: permitted('readAudit', core.exportAuditInput).query(({ ctx, input }) => core.exportAudit(ctx, input)),
});

export const webhook = router({
  get: permitted('manageSettings', core.workspaceInput).query(({ ctx }) => core.describeWebhook(ctx)),
  set: permitted('manageSettings', core.setWebhookInput).mutation(({ ctx, input }) => core.setWebhook(ctx, input)),
  test: permitted('manageSettings', core.workspaceInput).mutation(({ ctx }) => core.testWebhook(ctx)),
  remove: permitted('manageSettings', core.workspaceInput).mutation(({ ctx }) => core.removeWebhook(ctx)),
});
