export { PipelinePage as default } from '~/pipelines/pipeline-page.tsx';
