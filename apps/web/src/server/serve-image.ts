import { enter } from '@detent/core/access';
import { getImage } from '@detent/core/conversations';
import { asRefusal } from '@detent/core/platform';
import type { Instance } from './instance.ts';

export async function serveImage(
  { auth, services }: Instance,
  request: Request,
  attachmentId: string,
): Promise<Response> {
  try {
    const caller = await auth.identify(request.headers);
    if (!caller) return new Response('Sign in first.', { status: 401 });
    const { content, mediaType } = await getImage(await enter(services, caller, { attachmentId }), attachmentId);
    const headers = {
      'content-type': mediaType,
      'cache-control': 'private, max-age=86400',
    };
    return new Response(new Uint8Array(content), { headers });
  } catch (error) {
    const refusal = asRefusal(error);
    if (!refusal) throw error;
    return new Response(refusal.message, { status: refusal.code === 'UNAUTHORIZED' ? 401 : 404 });
  }
}
