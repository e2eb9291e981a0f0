export { AdminsOnly as default } from '~/screens/verdicts/admins-only.tsx';
