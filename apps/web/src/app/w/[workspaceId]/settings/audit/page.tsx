export { AuditPage as default } from '~/screens/settings/audit-page.tsx';
