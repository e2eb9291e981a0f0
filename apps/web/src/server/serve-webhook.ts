import { receiveWebhook } from '@detent/core/reviews';
import type { Instance } from './instance.ts';

export async function serveWebhook({ services }: Instance, request: Request): Promise<Response> {
  const { headers } = request;
  const webhook = {
    event: headers.get('x-github-event'),
    signature: headers.get('x-hub-signature-256'),
    body: await request.text(),
  };
  return (await receiveWebhook(services, webhook))
    ? new Response('Accepted.', { status: 202 })
    : new Response('The signature does not match the webhook secret of any workspace.', { status: 401 });
}
