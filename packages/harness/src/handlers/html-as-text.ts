import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { Failure } from '../failure.ts';

const maxHeapMegabytes = 512;

/** A large page takes seconds to convert, and a crafted one hours. So that is done in a thread, which `signal` ends. */
export async function htmlAsText(html: string, signal: AbortSignal): Promise<string> {
  const thread = new Worker(new URL('./html-thread.js', import.meta.url), {
    workerData: html,
    execArgv: [],
    resourceLimits: { maxOldGenerationSizeMb: maxHeapMegabytes },
  });
  try {
    const [text] = await once(thread, 'message', { signal });
    return text;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ERR_WORKER_OUT_OF_MEMORY') throw error;
    throw new Failure('Its HTML is too complex to turn into text.');
  } finally {
    await thread.terminate();
  }
}
