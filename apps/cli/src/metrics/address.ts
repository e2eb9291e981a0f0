import { type Environment, readVariables } from '@detent/core/config';
import { z } from 'zod';
import type { Listener } from '../host/address.ts';
import type { Part } from '../package-paths.ts';

export const portVariables = { web: 'DETENT_WEB_METRICS_PORT', worker: 'DETENT_WORKER_METRICS_PORT' } as const;

/** Metrics have a port of their own, so that no proxy passes them on by accident. Without one they are off. */
export function readMetricsAddress(env: Environment, part: Part): Listener | undefined {
  const port = z.coerce.number('Use a whole number from 1 to 65535.').int().min(1).max(65_535).optional();
  const variables = readVariables(env, {
    DETENT_WEB_METRICS_PORT: port,
    DETENT_WORKER_METRICS_PORT: port,
    DETENT_METRICS_HOST: z.string().default('127.0.0.1'),
  });
  const given = variables[portVariables[part]];
  return given ? { host: variables.DETENT_METRICS_HOST, port: given } : undefined;
}
