export { PipelinesPage as default } from '~/pipelines/pipelines-page.tsx';
