export { StartPage as default } from '~/screens/account/start-page.tsx';
