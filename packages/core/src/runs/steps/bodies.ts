import { profiles } from '@detent/modes';
import type { PipelineNode } from '@detent/plans';
import { Refusal } from '../../platform/errors.ts';
import { loadWorktree } from '../../spaces/worktree.ts';
import { background, checkAnswer, instruct } from './agent-work.ts';
import type { Body } from './body.ts';
import { withEarlierWork } from './earlier-work.ts';
import { operate } from './merging.ts';

/** The bodies that people can put in a pipeline. */
export const pipelineStepBodies: Record<PipelineNode['body'], Body> = {
  'create-space': withEarlierWork({
    start: async (_, { mode }) => ({ status: 'completed', summary: `Opened a space in ${profiles[mode].label} mode.` }),
  }),

  agent: withEarlierWork({
    async start(context, space) {
      const { run, step } = context;
      const task = step.extras.prompt || `Do the step “${step.title}” of the pipeline “${run.name}”.`;
      const prompt = [task, ...(await background(context))].join('\n\n');
      await instruct(context, space, { text: `The pipeline “${run.name}” started this step`, prompt });
      return { operationId: null };
    },
    check: checkAnswer,
  }),

  command: withEarlierWork({
    async start(context, space) {
      const command = context.step.extras.command || (await loadWorktree(context.tx, space.id)).repo.checkCommand;
      if (!command)
        throw new Refusal('BAD_REQUEST', 'It has no extras.command, and the repository has no check command.');
      return operate(context, space.id, { kind: 'command', command });
    },
  }),

  // It works on the run's branch, so having the earlier work there is all that it does.
  merge: withEarlierWork({
    start: async (_, __, merge) => ({
      status: 'completed',
      summary: merge?.report ?? 'There was nothing to merge.',
      output: merge?.output,
    }),
  }),
};
