export { NewPipelinePage as default } from '~/screens/pipelines/pipeline-page.tsx';
