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

// Next gives each route its own copy of a module, and they must share one pool and one listener.
const shared = globalThis as { detentInstance?: Instance };

export function instance(): Instance {
  if (!shared.detentInstance) {
    const opened = openInstance(process.env);
    // Next waits for open responses before it exits, and an event stream never ends by itself.
    for (const signal of ['SIGTERM', 'SIGINT']) process.once(signal, () => void opened.live.close());
    shared.detentInstance = opened;
  }
  return shared.detentInstance;
}
