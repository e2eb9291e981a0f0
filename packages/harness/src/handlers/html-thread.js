// Runs in a thread, which loads no TypeScript. The bundle has this file as an entry point, under the same name.
import { parentPort, workerData } from 'node:worker_threads';
import { convert } from 'html-to-text';

const skipped = ['img', 'nav', 'svg'].map((selector) => ({ selector, format: 'skip' }));

parentPort?.postMessage(convert(workerData, { wordwrap: false, selectors: skipped, limits: { maxDepth: 200 } }));
