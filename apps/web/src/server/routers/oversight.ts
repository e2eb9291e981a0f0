import { auditedPeople, exportAudit, exportAuditInput, listAudit, listAuditInput } from '@detent/core/audit';
import { describeWebhook, removeWebhook, setWebhook, setWebhookInput, testWebhook } from '@detent/core/inbox';
import { workspaceInput } from '@detent/core/platform';
import { exportUsage, exportUsageInput, reportMonth, reportUsage, usageInput } from '@detent/core/usage';
import { mutation, query, router } from '../trpc.ts';

export const usage = router({
  report: query('read', usageInput, reportUsage),
  month: query('read', workspaceInput, reportMonth),
  export: query('read', exportUsageInput, exportUsage),
});

export const audit = router({
  list: query('readAudit', listAuditInput, listAudit),
  people: query('readAudit', workspaceInput, auditedPeople),
  export: query('readAudit', exportAuditInput, exportAudit),
});

export const webhook = router({
  get: query('manageSettings', workspaceInput, describeWebhook),
  set: mutation('manageSettings', setWebhookInput, setWebhook),
  test: mutation('manageSettings', workspaceInput, testWebhook),
  remove: mutation('manageSettings', workspaceInput, removeWebhook),
});
