export { type LiveEvent, LiveEvents, watchInput } from '../live/watch.ts';
