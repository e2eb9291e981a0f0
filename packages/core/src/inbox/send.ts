import http, { type IncomingMessage } from 'node:http';
import https from 'node:https';
import { publicOrAllowed, wasPrivate } from '../platform/outbound.ts';
import { connectionProblem } from '../platform/system-errors.ts';

const timeoutSeconds = 5;

export interface Failed {
  /** It repeats nothing of the address, which is a secret: errors and answers often do. */
  readonly reason: string;
  readonly mayPass: boolean;
  readonly retryAfterSeconds?: number;
}

/** One POST, which follows no redirect. Undefined if it was accepted. */
export function send(url: URL, allowedHosts: readonly string[], message: object): Promise<Failed | undefined> {
  return new Promise<Failed | undefined>((resolve) => {
    const body = Buffer.from(JSON.stringify(message));
    const headers = { 'content-type': 'application/json', 'content-length': body.length, 'user-agent': 'Detent' };
    const agent = publicOrAllowed(url, allowedHosts);
    const request = (url.protocol === 'https:' ? https : http).request(url, { method: 'POST', agent, headers });
    const end = (failed: Failed | undefined): void => {
      clearTimeout(deadline);
      resolve(failed);
      request.destroy();
    };
    const deadline = setTimeout(
      () => end({ reason: `It did not answer within ${timeoutSeconds} seconds.`, mayPass: true }),
      timeoutSeconds * 1000,
    );
    request.on('error', (error) => end(unreachable(error)));
    request.on('response', (response) => {
      const { statusCode = 0 } = response;
      if (statusCode < 300) return end(undefined);
      response.once('data', (start) => end(refused(response, String(start))));
      response.once('close', () => end(refused(response, '')));
      response.on('error', () => undefined);
    });
    request.end(body);
  }).catch(unreachable);
}

function refused({ statusCode = 0, headers }: IncomingMessage, start: string): Failed {
  if (statusCode < 400) {
    return { reason: 'It redirects, and Detent follows no redirect. Enter the final address.', mayPass: false };
  }
  // Slack names the cause in a few words, such as `channel_is_archived`.
  const cause = /^[a-z]{1,20}(_[a-z]{1,20}){1,5}$/.test(start) ? ` (${start.replaceAll('_', ' ')})` : '';
  const mayPass = statusCode >= 500 || statusCode === 429 || statusCode === 408;
  const after = headers['retry-after'] ?? '';
  return {
    reason: `It answered with status ${statusCode}${cause}.${mayPass ? '' : ' Check the address, or make a new one.'}`,
    mayPass,
    retryAfterSeconds: [Number.parseFloat(after), (Date.parse(after) - Date.now()) / 1000].find(Number.isFinite),
  };
}

function unreachable(error: NodeJS.ErrnoException): Failed {
  if (wasPrivate(error)) {
    return {
      reason: "It leads to a loopback or private address. Add its host to the workspace's allowed private hosts.",
      mayPass: false,
    };
  }
  return { reason: `It could not be reached. ${connectionProblem(error) ?? 'Check the address.'}`, mayPass: true };
}
