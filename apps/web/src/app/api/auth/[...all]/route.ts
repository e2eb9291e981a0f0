import { instance } from '~/server/instance.ts';

const serve = (request: Request): Promise<Response> => instance().auth.handle(request);

export { serve as GET, serve as POST };
