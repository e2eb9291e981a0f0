import { type Address, ownOrigins } from '@detent/core/config';
import { jsonExcess } from '@detent/transcript';
import { getStreamAsBuffer, MaxBufferError } from 'get-stream';

// What a request must pass before any route looks at it.

const loopback = /^(localhost|127(\.\d+){3}|\[?::1\]?)$/;

const statuses = {
  BAD_REQUEST: [400, -32600],
  FORBIDDEN: [403, -32003],
  PAYLOAD_TOO_LARGE: [413, -32013],
  NOT_FOUND: [404, -32004],
  METHOD_NOT_SUPPORTED: [405, -32005],
} as const;

/** In the shape of tRPC's errors, so that its clients can show the message. */
export function errorResponse(code: keyof typeof statuses, message: string): Response {
  const [httpStatus, number] = statuses[code];
  return Response.json(
    { error: { message, code: number, data: { code, httpStatus, fields: {} } } },
    { status: httpStatus },
  );
}

/** A page of any site can point its own name at 127.0.0.1, and would then count as the same origin as Detent. */
export function refuseForeignHost({ host, url }: Address, header = 'localhost'): Response | undefined {
  const asked = URL.parse(`http://${header}`)?.hostname ?? '';
  if (!loopback.test(host) || loopback.test(asked) || asked === new URL(url).hostname) return undefined;
  return errorResponse(
    'FORBIDDEN',
    'Detent does not answer under this host name. If people use it, set DETENT_URL to that address.',
  );
}

/** Browsers say where a request comes from. A script says nothing, and has no cookie but the one that it was given. */
export function refuseCrossSite(address: Address, { method, headers }: Request): Response | undefined {
  const origin = headers.get('origin');
  const isOwn =
    origin === null || ownOrigins(address).includes(origin) || URL.parse(origin)?.host === headers.get('host');
  // A form can be posted from anywhere with no preflight, and JSON cannot.
  const isJson = /^application\/json\b/i.test(headers.get('content-type') ?? '');
  if (method === 'GET' || (isOwn && isJson)) return undefined;
  return errorResponse(
    'FORBIDDEN',
    isOwn ? 'Send JSON, with the header “Content-Type: application/json”.' : 'Another site cannot make this request.',
  );
}

/** The request with its body read, or a refusal as soon as that is known to be too large. */
export async function readBodyWithin(request: Request, maxBytes: number): Promise<Request | Response> {
  const { url, method, headers, body, signal } = request;
  if (!body) return request;
  const limit = maxBytes < 2 ** 20 ? `${maxBytes / 2 ** 10} KiB` : `${maxBytes / 2 ** 20} MiB`;
  const tooLarge = (): Response => errorResponse('PAYLOAD_TOO_LARGE', `This request can be ${limit} at most.`);
  if (Number(headers.get('content-length')) > maxBytes) return tooLarge();
  try {
    return new Request(url, {
      method,
      headers,
      signal,
      body: new Uint8Array(await getStreamAsBuffer(body, { maxBuffer: maxBytes })),
    });
  } catch (error) {
    if (error instanceof MaxBufferError) return tooLarge();
    throw error;
  }
}

/** Looks at the body, and at a query's input in the address, before anything parses them. */
export async function refuseExcessiveJson(request: Request): Promise<Response | undefined> {
  const inAddress = new URL(request.url).searchParams.get('input') ?? '';
  const excess = jsonExcess(inAddress) ?? (request.body ? jsonExcess(await request.clone().text()) : undefined);
  return excess ? errorResponse('BAD_REQUEST', `The JSON of this request has ${excess}. Send less.`) : undefined;
}
