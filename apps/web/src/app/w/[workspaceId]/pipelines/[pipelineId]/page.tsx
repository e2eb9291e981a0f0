export { PipelinePage as default } from '~/screens/pipelines/pipeline-page.tsx';
