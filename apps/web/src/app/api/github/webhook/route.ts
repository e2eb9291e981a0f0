import { instance } from '~/server/instance.ts';
import { serveWebhook } from '~/server/serve-webhook.ts';

export const POST = (request: Request): Promise<Response> => serveWebhook(instance(), request);
