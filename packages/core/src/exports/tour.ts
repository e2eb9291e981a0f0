export { tourProgress } from '../tour/progress.ts';
export { startTour, startTourInput } from '../tour/start.ts';
