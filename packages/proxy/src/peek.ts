import { once } from 'node:events';
import { get, type IncomingMessage } from 'node:http';
import { type HostPolicy, targetOfUrl } from '@detent/modes';
import { Command } from './command.ts';
import { dial } from './dial.ts';
import { resolveWithSystem } from './resolver.ts';

const answerMs = 10_000;

/** Where a page redirects to, and how it begins. The request takes the way that a command's would, under `policy`. */
export async function peek(
  url: URL,
  policy: HostPolicy,
  { env, maxBytes }: { readonly env: NodeJS.ProcessEnv; readonly maxBytes: number },
): Promise<{ location?: string; text: string }> {
  const target = targetOfUrl(url.href);
  if (!target) throw new Error(`${url.host} is not a host.`);
  const command = new Command(policy);
  const deadline = setTimeout(() => command.end(), answerMs);
  try {
    const kind = url.protocol === 'https:' ? 'tls' : 'http';
    const { socket, proxy } = await dial({ env, resolve: resolveWithSystem }, { command, target, kind });
    const headers = { host: url.host, 'user-agent': 'Detent', ...Object.fromEntries(proxy?.headers ?? []) };
    const request = get({ createConnection: () => socket, path: proxy ? url.href : url.pathname, headers });
    const [response] = (await once(
      request.on('error', () => undefined),
      'response',
    )) as [IncomingMessage];
    const { statusCode = 0, headers: answered } = response;
    if (statusCode >= 500 || statusCode === 429) throw new Error(`${url.host} answered with status ${statusCode}.`);
    let text = '';
    for await (const piece of maxBytes > 0 && statusCode === 200 ? response.setEncoding('latin1') : []) {
      text += piece;
      if (text.length >= maxBytes) break;
    }
    return { location: answered.location, text };
  } finally {
    clearTimeout(deadline);
    command.end();
  }
}
