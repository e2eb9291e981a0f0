import { receiveWebhook } from '@detent/core';
import { getStreamAsBuffer, MaxBufferError } from 'get-stream';
import type { Instance } from './instance.ts';

/** GitHub sends nothing larger. */
const maxBuffer = 25 * 2 ** 20;

export async function serveWebhook({ services }: Instance, { headers, body }: Request): Promise<Response> {
  const signature = headers.get('x-hub-signature-256');
  const unsigned = new Response('The signature does not match the webhook secret of any workspace.', { status: 401 });
  if (!signature || !body) return unsigned;
  try {
    const text = (await getStreamAsBuffer(body, { maxBuffer })).toString();
    const isSigned = await receiveWebhook(services, { event: headers.get('x-github-event'), signature, body: text });
    return isSigned ? new Response('Accepted.', { status: 202 }) : unsigned;
  } catch (error) {
    if (error instanceof MaxBufferError) return new Response('A delivery can be 25 MiB at most.', { status: 413 });
    throw error;
  }
}
