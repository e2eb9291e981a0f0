import { type CopyCommand, performOperation, type Ran } from '@detent/core';
import type { Host, Job } from './host.ts';
import { withCopy } from './workbench/copy.ts';

export function runOperation(host: Host, operationId: string, { stop: { signal } }: Job): Promise<void> {
  const runInCopy = ({ repo, state, command, keepFiles }: CopyCommand): Promise<Ran> =>
    withCopy(host, { repo, state, signal }, async (copy) => {
      const setup = repo.setupCommand ? await copy.run(repo.setupCommand) : undefined;
      if (setup?.passed === false) return { passed: false, output: `[The setup command failed.]\n${setup.output}` };
      const ran = await copy.run(command);
      return keepFiles && ran.passed ? { ...ran, state: await copy.snapshot() } : ran;
    });
  return performOperation(host, operationId, { runInCopy, signal });
}
