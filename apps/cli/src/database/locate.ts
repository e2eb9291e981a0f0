import { join } from 'node:path';
import { findCluster } from '@detent/postgres';

export function clusterDir(home: string): string {
  return join(home, 'postgres');
}

/** Held while the private cluster is started, or stopped by a command that borrowed it. */
export function clusterLock(home: string): string {
  return join(home, 'postgres.lock');
}

export function programsDir(home: string): string {
  return join(home, 'programs');
}

/** `DATABASE_URL`, if it is set. No message repeats it, since it holds a password. */
export function givenDatabaseUrl(): string | undefined {
  const text = process.env.DATABASE_URL?.trim();
  if (!text) return undefined;
  const url = URL.parse(text);
  // An @ past the host means that an unescaped password has spilled into the parts that messages show.
  if (!url || !/^postgres(ql)?:\/\//.test(url.href) || `${url.pathname}${url.search}${url.hash}`.includes('@')) {
    throw new Error(
      'DATABASE_URL must look like postgres://USER:PASSWORD@HOST:5432/NAME, with any of / ? # @ % in the password percent-encoded.',
    );
  }
  return url.href;
}

/** `DATABASE_URL`, or else the data folder's private cluster if that is up. */
export async function findDatabaseUrl(home: string): Promise<string | undefined> {
  return givenDatabaseUrl() ?? (await findCluster(clusterDir(home)))?.url;
}

/** The URL without its credentials. */
export function describeDatabase(url: string): string {
  const { host, pathname } = new URL(url);
  return `${host}${pathname}`;
}
