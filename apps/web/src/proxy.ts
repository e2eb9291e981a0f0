import { readAddress } from '@detent/core/config';
import { type NextRequest, NextResponse } from 'next/server';
import { refuseForeignHost } from '~/server/door.ts';

/** Pages alone. Next would buffer the body of any other request that came through here. */
export const config = { matcher: '/((?!api/|_next/|icon.svg).*)' };

/** Next reads the nonce from the request's policy, and puts it on its own scripts. No other script can run. */
export function proxy(request: NextRequest): Response {
  const foreign = refuseForeignHost(readAddress(process.env), request);
  if (foreign) return foreign;
  const forReloading = process.env.NODE_ENV === 'development' ? " 'unsafe-eval'" : '';
  const policy = [
    "default-src 'self'",
    `script-src 'self' 'nonce-${crypto.randomUUID()}'${forReloading}`,
    // Highlighting and the graph set style attributes, which take no nonce.
    "style-src 'self' 'unsafe-inline'",
    "img-src 'self' data: blob:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'none'",
  ].join('; ');
  const headers = new Headers(request.headers);
  headers.set('content-security-policy', policy);
  return NextResponse.next({ request: { headers }, headers: { 'content-security-policy': policy } });
}
