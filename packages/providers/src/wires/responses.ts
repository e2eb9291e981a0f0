import { createOpenAI } from '@ai-sdk/openai';
import type { JsonObject } from '../json.ts';
import type { Mender, Wire } from './wire.ts';

export const wire: Wire = {
  opaqueKey: 'openai',
  strictTools: false,
  mender: () => new ResponsesMender(),
  model: ({ provider }, settings) => createOpenAI(settings).responses(provider.model),
  // With `store` off, the SDK asks for reasoning in encrypted form, and the transcript keeps it.
  options: ({ cacheKey }) => ({ openai: { store: false, promptCacheKey: cacheKey } }),
};

class ResponsesMender implements Mender {
  progress: Mender['progress'] = 'replying';

  mend(event: JsonObject | '[DONE]'): JsonObject | null {
    if (event === '[DONE]' || !String(event.type).startsWith('response.')) return null;
    if (event.type === 'response.completed' || event.type === 'response.incomplete') this.progress = 'over';
    return event;
  }
}
