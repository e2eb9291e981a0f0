import { execa } from 'execa';
import { type ClientProgram, provideClient } from './clients.ts';
import type { Installation } from './install.ts';

interface Transfer {
  readonly url: string;
  /** The server's version. */
  readonly major: number;
  readonly file: string;
  readonly installation?: Installation;
  readonly signal?: AbortSignal;
}

/** One moment of the database, which may be in use. */
export function dumpDatabase(transfer: Transfer): Promise<void> {
  return runClient('pg_dump', ['--format=custom', '--compress=0', '--no-sync', `--file=${transfer.file}`], transfer);
}

/** In one transaction. What it makes belongs to the user in the URL, whoever owned it before. */
export function loadDump(transfer: Transfer): Promise<void> {
  const args = ['--single-transaction', '--no-owner', '--no-privileges', '--no-comments', '--no-tablespaces'];
  return runClient('pg_restore', [...args, transfer.file], transfer);
}

async function runClient(program: ClientProgram, args: string[], transfer: Transfer): Promise<void> {
  const { url, major, installation, signal } = transfer;
  const { address, password } = forLibpq(url);
  const path = await provideClient(program, major, installation);
  const { failed, stderr } = await execa(path, ['--no-password', `--dbname=${address}`, ...args], {
    env: password ? { PGPASSWORD: password } : {},
    stdin: 'ignore',
    reject: false,
    cancelSignal: signal,
  });
  if (!failed) return;
  signal?.throwIfAborted();
  // Later lines may quote a row.
  throw new Error(stderr.split('\n', 1).join() || `${program} was cut short.`);
}

/** Without the password, as anyone can read a command line, and without what only Node's driver understands. */
function forLibpq(url: string): { address: string; password: string } {
  const address = new URL(url);
  const options = address.searchParams;
  const password = options.get('password') ?? decodeURIComponent(address.password);
  address.password = '';
  for (const name of ['password', 'uselibpqcompat']) options.delete(name);
  if (options.get('sslmode') === 'no-verify') options.set('sslmode', 'require');
  address.search = options.toString().replaceAll('+', '%20');
  return { address: address.href, password };
}
