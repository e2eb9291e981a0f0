export { StartPage as default } from '~/account/start-page.tsx';
