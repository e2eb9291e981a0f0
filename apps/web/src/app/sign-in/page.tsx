export { SignInPage as default } from '~/screens/account/sign-in-page.tsx';
