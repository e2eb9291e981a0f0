export { NotFound as default } from '~/features/account/error-pages.tsx';
