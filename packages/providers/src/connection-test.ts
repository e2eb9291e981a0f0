import { ProviderError } from './errors.ts';
import type { Provider } from './model.ts';
import { requestReply } from './request.ts';

/** Long enough for a local server to load a model. */
const limitSeconds = 30;

/** Asks for a few tokens with a tool on offer, since some models work only until they are given one. */
export async function testConnection(provider: Provider): Promise<void> {
  const { cutShort } = await requestReply({
    provider,
    system: 'This is a connection test.',
    dialogue: [{ from: 'user', text: 'Say OK.' }],
    tools: [{ name: 'ping', description: 'Not needed.', jsonSchema: { type: 'object', properties: {} } }],
    maxOutputTokens: 64,
    cacheKey: 'connection-test',
    signal: AbortSignal.timeout(limitSeconds * 1000),
  });
  if (cutShort === 'stopped') {
    throw new ProviderError('passing', `The provider did not answer within ${limitSeconds} seconds. Try again.`);
  }
}
