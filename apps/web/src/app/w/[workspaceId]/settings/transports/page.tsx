export { TransportsPage as default } from '~/settings/transports-page.tsx';
