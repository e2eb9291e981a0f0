export { cues, nextMove } from './script.ts';
export { sample } from './shop/sample.ts';
