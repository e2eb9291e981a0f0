import type { Instance } from './instance.ts';
import { errorResponse, readBodyWithin, refuseCrossSite, refuseExcessiveJson } from './request-guards.ts';
import { serveHealth } from './serve-health.ts';
import { serveImage } from './serve-image.ts';
import { serveTrpc } from './serve-trpc.ts';
import { serveWebhook } from './serve-webhook.ts';

interface Route {
  readonly path: RegExp;
  /** For a body. Without it, a route takes only what strangers may send. */
  readonly maxBytes?: number;
  /** Whether only those who are signed in, or have a token, may send more than a stranger. */
  readonly needsCaller?: true;
  /** Whether it applies the limits on JSON itself, after it has checked a signature. */
  readonly isSigned?: true;
  serve(instance: Instance, request: Request, ...captured: string[]): Promise<Response>;
}

const methods = ['GET', 'HEAD', 'POST', 'DELETE'];
const mebibyte = 2 ** 20;
const strangerBytes = 64 * 2 ** 10;

const routes: readonly Route[] = [
  {
    path: /^trpc\//,
    // Five images, in base64.
    maxBytes: 32 * mebibyte,
    needsCaller: true,
    serve: async (instance, request) =>
      refuseCrossSite(instance.services.config, request) ?? serveTrpc(instance, request),
  },
  { path: /^auth\//, serve: ({ auth }, request) => auth.handle(request) },
  { path: /^images\/([^/]+)$/, serve: serveImage },
  { path: /^health$/, serve: serveHealth },
  // GitHub sends nothing larger.
  { path: /^github\/webhook$/, maxBytes: 25 * mebibyte, isSigned: true, serve: serveWebhook },
  {
    path: /^mcp$/,
    maxBytes: 2 * mebibyte,
    needsCaller: true,
    serve: async (instance, request) => (await import('./mcp/serve.ts')).serveMcp(instance, request),
  },
];

/** Everything under /api. */
export async function serveApi(instance: Instance, request: Request): Promise<Response> {
  const path = new URL(request.url).pathname.replace(/^\/api\//, '');
  const route = routes.find((each) => each.path.test(path));
  if (!route) return errorResponse('NOT_FOUND', 'There is no such route.');
  if (!methods.includes(request.method)) return errorResponse('METHOD_NOT_SUPPORTED', 'No route takes this method.');
  const read = await readBodyWithin(request, await allowance(instance, route, request));
  if (read instanceof Response) return read;
  const refusal = route.isSigned ? undefined : await refuseExcessiveJson(read);
  return refusal ?? route.serve(instance, read, ...(route.path.exec(path)?.slice(1) ?? []));
}

async function allowance(
  { auth }: Instance,
  { maxBytes = strangerBytes, needsCaller }: Route,
  { body, headers }: Request,
): Promise<number> {
  const isSmall = !body || Number(headers.get('content-length') ?? Number.NaN) <= strangerBytes;
  if (isSmall || !needsCaller) return maxBytes;
  return (await auth.identify(headers).catch(() => null)) ? maxBytes : strangerBytes;
}
