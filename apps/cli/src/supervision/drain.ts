import { type Environment, readVariables } from '@detent/core/config';
import { z } from 'zod';

/** How long work that is under way may go on after SIGTERM. The default fits the ten seconds that Docker allows. */
export function readDrainMs(env: Environment): number {
  const seconds = z.coerce.number('Use a number of seconds from 0 to 3600.').min(0).max(3600).default(3);
  return readVariables(env, { DETENT_DRAIN_SECONDS: seconds }).DETENT_DRAIN_SECONDS * 1000;
}
