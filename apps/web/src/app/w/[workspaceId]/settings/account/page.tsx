export { AccountPage as default } from '~/screens/settings/account-page.tsx';
