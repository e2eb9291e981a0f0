export { AdminsOnly as default } from '~/verdicts/admins-only.tsx';
