import { createOpenAI } from '@ai-sdk/openai';
import type { JsonObject } from '../json.ts';
import type { EventReader, Wire } from './format.ts';

export const wire: Wire = {
  opaqueKey: 'openai',
  strictTools: false,
  reader: () => new ResponsesReader(),
  model: ({ provider }, settings) => createOpenAI(settings).responses(provider.model),
  // With `store` off, the SDK asks for reasoning in encrypted form, and the transcript keeps it.
  options: ({ cacheKey }) => ({ openai: { store: false, promptCacheKey: cacheKey } }),
};

class ResponsesReader implements EventReader {
  progress: EventReader['progress'] = 'replying';

  read(event: JsonObject | '[DONE]'): JsonObject | null {
    if (event === '[DONE]' || !String(event.type).startsWith('response.')) return null;
    if (event.type === 'response.completed' || event.type === 'response.incomplete') this.progress = 'over';
    return event;
  }
}
