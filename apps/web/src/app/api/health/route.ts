import { workerStatus } from '@detent/core';
import { instance } from '~/server/instance.ts';

export const dynamic = 'force-dynamic';

export async function GET(): Promise<Response> {
  const workers = await workerStatus(instance().services).catch(() => undefined);
  if (!workers)
    return Response.json({ ok: false, problem: 'The database is unreachable or not migrated.' }, { status: 503 });
  if (workers.alive === 0) return Response.json({ ok: false, problem: 'No worker is running.' }, { status: 503 });
  return Response.json({ ok: true });
}
