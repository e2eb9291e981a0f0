export { NewPipelinePage as default } from '~/pipelines/pipeline-page.tsx';
