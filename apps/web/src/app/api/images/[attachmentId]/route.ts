import { instance } from '~/server/instance.ts';
import { serveImage } from '~/server/serve-image.ts';

export async function GET(request: Request, route: { params: Promise<{ attachmentId: string }> }): Promise<Response> {
  return serveImage(instance(), request, (await route.params).attachmentId);
}
