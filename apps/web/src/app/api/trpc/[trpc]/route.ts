import { instance } from '~/server/instance.ts';
import { serveTrpc } from '~/server/serve-trpc.ts';

const serve = (request: Request): Promise<Response> => serveTrpc(instance(), request);

export { serve as GET, serve as POST };
