export { auditedPeople, exportAudit, exportAuditInput, listAudit, listAuditInput } from '../audit/read.ts';
