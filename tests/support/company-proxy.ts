import { serveOnLoopback } from '@detent/testkit';

/** A company's proxy on loopback. It answers for every name itself, so a test has public hosts and reaches none. */
export async function startCompanyProxy() {
  const requested: string[] = [];
  const server = await serveOnLoopback(
    (request, response) => {
      requested.push(request.url ?? '');
      response.end(`Hello from ${request.headers.host}.`);
    },
    (authority) => requested.push(authority),
  );
  const names = ['http_proxy', 'https_proxy', 'HTTP_PROXY', 'HTTPS_PROXY'];
  const direct = 'localhost,127.0.0.1';
  const env = { ...Object.fromEntries(names.map((name) => [name, server.url])), no_proxy: direct, NO_PROXY: direct };
  return { ...server, requested, env };
}

/** Fetches from a host that cannot be read off its words. */
export const fetchUnseen = (host: string) => `curl -fsS "http://$(echo ${host})/"`;

/** The same through a tunnel to port 443, which is all that Detent sees of HTTPS. */
export const fetchOverTunnel = (host: string) => `${fetchUnseen(`${host}:443`)} --proxytunnel`;
