import { auditedPeople, exportAudit, exportAuditInput, listAudit, listAuditInput } from '@detent/core/audit';
import { describeWebhook, removeWebhook, setWebhook, setWebhookInput, testWebhook } from '@detent/core/inbox';
import { workspaceInput } from '@detent/core/platform';
import { exportUsage, exportUsageInput, reportMonth, reportUsage, usageInput } from '@detent/core/usage';
import { permitted, router } from '../trpc.ts';

export const usage = router({
  report: permitted('read', usageInput).query(({ ctx, input }) => reportUsage(ctx, input)),
  month: permitted('read', workspaceInput).query(({ ctx }) => reportMonth(ctx)),
  export: permitted('read', exportUsageInput).query(({ ctx, input }) => exportUsage(ctx, input)),
});

export const audit = router({
  list: permitted('readAudit', listAuditInput).query(({ ctx, input }) => listAudit(ctx, input)),
  people: permitted('readAudit', workspaceInput).query(({ ctx }) => auditedPeople(ctx)),
  export: permitted('readAudit', exportAuditInput).query(({ ctx, input }) => exportAudit(ctx, input)),
});

export const webhook = router({
  get: permitted('manageSettings', workspaceInput).query(({ ctx }) => describeWebhook(ctx)),
  set: permitted('manageSettings', setWebhookInput).mutation(({ ctx, input }) => setWebhook(ctx, input)),
  test: permitted('manageSettings', workspaceInput).mutation(({ ctx }) => testWebhook(ctx)),
  remove: permitted('manageSettings', workspaceInput).mutation(({ ctx }) => removeWebhook(ctx)),
});
