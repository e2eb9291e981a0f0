import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { call, say, scratchFolder } from '../../packages/testkit/src/index.ts';
import { adminLogin, signIn } from '../../tests/support/api.ts';
import { startDetent, withAdmin } from '../../tests/support/detent.ts';
import { foundTeam, type Team } from '../../tests/support/team.ts';

export type Files = Record<string, string>;

/** `detent start` for one check, with default settings, these variables, and these files in its account's home folder. */
export async function startProduct(env: Record<string, string>, homeFiles: Files = {}): Promise<Team> {
  const detent = await startDetent({ ...withAdmin, ...env, HOME: await folderOf(homeFiles) });
  onTestFinished(() => detent.stop());
  const team = await foundTeam(detent, await signIn(detent, adminLogin));
  onTestFinished(() => team.model.close());
  return team;
}

/** Has an agent run a command in a new space with these files. It must pass with no confirmation. Gives its output. */
export async function runInSpace(team: Team, files: Files, command: string): Promise<string> {
  const space = await team.space({ files });
  const turn = await space.run(call('shell', { command }), say('Done.'));
  const [result] = await space.results();
  const output = result?.text ?? '';
  console.log(`$ ${command}\n${output.replace(/^/gm, '    ')}`);
  expect(await team.approvals()).toEqual([]);
  expect([turn.status, result?.status]).toEqual(['completed', 'ok']);
  return output;
}

export async function folderOf(files: Files): Promise<string> {
  const folder = await scratchFolder();
  for (const [path, text] of Object.entries(files)) {
    await mkdir(dirname(join(folder, path)), { recursive: true });
    await writeFile(join(folder, path), text);
  }
  return folder;
}
