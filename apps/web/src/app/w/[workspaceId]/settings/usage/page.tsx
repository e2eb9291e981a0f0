export { UsagePage as default } from '~/screens/settings/usage-page.tsx';
