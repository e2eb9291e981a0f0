import { createInterface } from 'node:readline';
import { Writable } from 'node:stream';
import { readConfig, readHome } from '@detent/core/config';
import { resetPassword } from '@detent/core/members';
import { openServices } from '@detent/core/platform';
import { withExistingDatabase } from '../database/existing.ts';
import { programsDir } from '../database/locate.ts';
import { requireMigrated } from '../database/migrations.ts';
import { stopSignal } from '../supervision/signals.ts';

export async function resetPasswordOf(email: string): Promise<void> {
  const home = readHome(process.env);
  const signal = stopSignal();
  const installation = { programsDir: programsDir(home), report: console.error, signal };
  await withExistingDatabase(home, installation, async ({ url, secret }) => {
    await requireMigrated(url);
    const services = openServices(readConfig({ ...process.env, DATABASE_URL: url, DETENT_SECRET: secret }));
    await resetPassword(services, email, () => askPassword(signal)).finally(services.close);
  });
  console.log(
    `${email} has a new password, and is signed out everywhere. Their API tokens, GitHub tokens, invitations, turns and runs have ended.`,
  );
}

/** Typed twice and not shown, or else the first line of the input. Never an argument, which others can read. */
async function askPassword(signal: AbortSignal): Promise<string> {
  const terminal = Boolean(process.stdin.isTTY);
  const output = new Writable({ write: (_text, _encoding, done) => done() });
  const reader = createInterface({ input: process.stdin, output, terminal, signal, historySize: 0 });
  const lines = reader[Symbol.asyncIterator]();
  async function ask(prompt: string): Promise<string> {
    if (terminal) process.stderr.write(prompt);
    const line = await lines.next();
    if (terminal) process.stderr.write('\n');
    if (line.done) throw new Error('No password was given, so it was not changed.');
    return line.value;
  }
  try {
    const password = await ask('New password: ');
    if (terminal && (await ask('Again: ')) !== password) throw new Error('The two differ, so it was not changed.');
    return password;
  } finally {
    reader.close();
  }
}
