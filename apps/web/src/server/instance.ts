import { type Auth, createAuth } from '@detent/core/auth';
import { type Environment, readConfig } from '@detent/core/config';
import { LiveEvents } from '@detent/core/live';
import { openServices, type Services } from '@detent/core/platform';

/** What one web server holds. All of it can be rebuilt, so any number can run. */
export interface Instance {
  readonly env: Environment;
  readonly services: Services;
  readonly auth: Auth;
  readonly live: LiveEvents;
}

export function openInstance(env: Environment): Instance {
  const services = openServices(readConfig(env));
  return { env, services, auth: createAuth(services), live: new LiveEvents(services) };
}
