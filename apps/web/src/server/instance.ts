import { type Environment, LiveEvents, openServices, readConfig, type Services } from '@detent/core';
import { type Auth, createAuth } from '@detent/core/auth';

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
