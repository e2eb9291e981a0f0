export { NotFound as default } from '~/account/dead-ends.tsx';
