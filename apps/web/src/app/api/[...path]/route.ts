import { instance } from '~/server/instance.ts';
import { serveApi } from '~/server/serve-api.ts';

const serve = (request: Request): Promise<Response> => serveApi(instance(), request);

export { serve as DELETE, serve as GET, serve as POST };
