import { createHmac, randomUUID } from 'node:crypto';
import { description } from './api.ts';
import type { Repository } from './state.ts';
import { repositoryView, userView } from './views.ts';

export interface Delivery {
  readonly headers: Record<string, string>;
  readonly body: string;
}

export function signedDelivery(
  secret: string,
  repository: Repository,
  event: string,
  facts: { action?: string } & Record<string, unknown>,
): Delivery {
  const webhook = [event, facts.action].filter(Boolean).join('-').replaceAll('_', '-');
  const body = JSON.stringify(
    description().delivery(webhook, { ...facts, repository: repositoryView(repository), sender: userView('octocat') }),
  );
  const headers = {
    'content-type': 'application/json',
    'x-github-event': event,
    'x-github-delivery': randomUUID(),
    'x-hub-signature-256': `sha256=${createHmac('sha256', secret).update(body).digest('hex')}`,
  };
  return { headers, body };
}

export async function deliver(url: string, delivery: Delivery): Promise<Response> {
  if (!['127.0.0.1', 'localhost', '[::1]'].includes(new URL(url).hostname)) {
    throw new Error(`The fake GitHub delivers only on loopback, not to ${url}.`);
  }
  return fetch(url, { method: 'POST', redirect: 'manual', ...delivery });
}
