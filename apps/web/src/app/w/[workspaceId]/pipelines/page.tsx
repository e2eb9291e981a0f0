export { PipelinesPage as default } from '~/screens/pipelines/pipelines-page.tsx';
