import { workerStatus } from '@detent/core/worker-status';
import type { Instance } from './instance.ts';

export async function serveHealth({ services }: Instance): Promise<Response> {
  const unhealthy = (problem: string): Response => Response.json({ ok: false, problem }, { status: 503 });
  const workers = await workerStatus(services).catch(() => undefined);
  if (!workers) return unhealthy('The database is unreachable or not migrated.');
  return workers.alive > 0 ? Response.json({ ok: true }) : unhealthy('No worker is running.');
}
