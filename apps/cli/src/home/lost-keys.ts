import { Vault } from '@detent/core/platform';
import { lostKeysByWorkspace } from '@detent/core/workspaces';
import { connect } from '@detent/db';

/** The stored keys that `secret` does not open: a line for each, under the name of its workspace. */
export async function describeLostKeys(url: string, secret: string): Promise<string[]> {
  // A query fails by itself if its connection breaks.
  const db = connect(url, () => undefined);
  const lost = await lostKeysByWorkspace({ db, vault: new Vault(secret) }).finally(() => db.$client.end());
  return lost.flatMap(({ workspace, keys }) => [
    `  ${workspace}`,
    ...keys.map(({ what, under }) => `    ${what}, under ${under}`),
  ]);
}
