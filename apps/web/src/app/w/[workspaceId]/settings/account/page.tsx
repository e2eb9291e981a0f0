export { AccountPage as default } from '~/settings/account-page.tsx';
