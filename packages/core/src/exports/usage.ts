export { exportUsage, exportUsageInput } from '../usage/export.ts';
export { usageInput } from '../usage/query.ts';
export { reportMonth, reportUsage } from '../usage/report.ts';
