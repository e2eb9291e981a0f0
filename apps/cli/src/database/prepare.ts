import { execaNode } from 'execa';
import { scriptOf } from '../package-paths.ts';

/** What `parts/prepare.ts` answers. */
export type Prepared = { readonly setupUrl: string | null } | { readonly problem: string };

/** `bootstrap` also migrates. */
export type Preparation = 'migrate' | 'bootstrap';

/** Returns the setup link, if one is due. A short-lived process does the work, so that its memory is given back. */
export async function prepareDatabase(
  preparation: Preparation,
  env: NodeJS.ProcessEnv,
  cancelSignal?: AbortSignal,
): Promise<string | null> {
  const options = { env, cancelSignal, ipc: true, stdio: 'inherit', reject: false } as const;
  const { ipcOutput } = await execaNode(scriptOf('prepare'), [preparation], options);
  const prepared = ipcOutput[0] as Prepared | undefined;
  if (!prepared) throw new Error('Preparing the database was cut short.');
  if ('problem' in prepared) throw new Error(prepared.problem);
  return prepared.setupUrl;
}
