// Has a release write a fixture for tests/launcher/upgrade.test.ts:
//   npx tsx tests/upgrade/record.ts NAME node /path/to/that/release/dist/detent.js
import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { connect } from '@detent/db';
import { findCluster } from '@detent/postgres';
import { startFakeGitHub } from '@detent/testkit';
import { execa } from 'execa';
import { adminLogin, signIn } from '../support/api.ts';
import { startDetent, withAdmin } from '../support/detent.ts';
import { type CommandLine, launch } from '../support/processes.ts';
import { eventually, foundTeam } from '../support/team.ts';
import { fill } from './fill.ts';
import { look } from './look.ts';

const [name, program, ...args] = process.argv.slice(2);
if (!program) throw new Error('Give a name for the fixture, and then the command that runs the release.');
const release: CommandLine = [program, ...args];
const fixture = join(import.meta.dirname, name);
await mkdir(fixture);

const detent = await startDetent(withAdmin, release);
const home = detent.env.DETENT_HOME;
try {
  const team = await foundTeam(detent, await signIn(detent, adminLogin));
  const { api, workspaceId, providerId, model } = team;
  const made = await fill(team, await startFakeGitHub());
  await putOffDeadlines();
  const facts = { home, workspaceId, providerId, apiKey: model.apiKey, ...made, seen: await look(api, workspaceId) };
  await writeFile(join(fixture, 'facts.json'), `${JSON.stringify(facts, null, 2)}\n`);
} finally {
  await detent.stop();
}

// The first release had no such flag, and always wrote the secret.
const flags = (await execa(program, [...args, 'backup', '--help'])).stdout.match(/--include-secret/) ?? [];
const backup = launch([...release, 'backup', join(fixture, 'backup.tar.gz'), ...flags], { env: { DETENT_HOME: home } });
if ((await backup.exited) !== 0) throw new Error(backup.output());
// PostgreSQL's own files are large, and open with one major version alone. The test makes them from the backup's dump.
const neutral = ['--owner=0', '--group=0', '--numeric-owner', '--sort=name'];
const leftOut = ['--exclude=./postgres/data', '--exclude=./postgres/postgres.log*'];
await execa('tar', ['-czf', join(fixture, 'folder.tar.gz'), ...neutral, ...leftOut, '-C', home, '.']);
// The fake servers are still listening.
process.exit(0);

/** Once the worker is idle. Otherwise the questions, sign-ins and invitations would expire with the calendar. */
async function putOffDeadlines(): Promise<void> {
  const { $client: database } = connect((await findCluster(join(home, 'postgres'))).url, () => undefined);
  await eventually(
    async () => !(await database.query('select from graphile_worker.jobs where run_at <= now()')).rowCount,
  );
  await database.query(`
    update sessions set expires_at = expires_at + interval '500 years';
    update invitations set expires_at = expires_at + interval '500 years';
    select graphile_worker.reschedule_jobs(array[id], run_at := run_at + interval '500 years')
      from graphile_worker.jobs where task_identifier = 'expire_request'`);
  await database.end();
}
