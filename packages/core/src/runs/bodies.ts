import { defaultMode, profiles } from '@detent/modes';
import { type PipelineNode, pinnedMode } from '@detent/plans';
import { Refusal } from '../platform/errors.ts';
import { loadWorktree } from '../spaces/worktree.ts';
import { background, checkAnswer, instruct } from './agent-work.ts';
import type { Body } from './body.ts';
import { checkMerge, checkOperation, operate, startMerge } from './merging.ts';
import { joinSpace, openSpace, spacesAtHand } from './places.ts';

/** The bodies that people can put in a pipeline. */
export const savedBodies: Record<PipelineNode['body'], Body> = {
  'create-space': {
    async start(stepping) {
      const { mode } = await openSpace(stepping, pinnedMode(stepping.step.extras, 'review'));
      return { status: 'completed', summary: `Opened a space in ${profiles[mode].label} mode.` };
    },
  },

  agent: {
    async start(stepping) {
      const { run, step } = stepping;
      const [atHand] = await spacesAtHand(stepping);
      const space = await (atHand
        ? joinSpace(stepping, atHand)
        : openSpace(stepping, pinnedMode(step.extras, defaultMode)));
      const task = step.extras.prompt || `Do the step “${step.title}” of the pipeline “${run.name}”.`;
      const prompt = [task, ...(await background(stepping))].join('\n\n');
      await instruct(stepping, space, { text: `The pipeline “${run.name}” started this step`, prompt });
      return {};
    },
    check: checkAnswer,
  },

  command: {
    async start(stepping) {
      const { tx, run, step } = stepping;
      const [spaceId = run.spaceId] = await spacesAtHand(stepping);
      await joinSpace(stepping, spaceId);
      const command = step.extras.command || (await loadWorktree(tx, spaceId)).repo.checkCommand;
      if (!command)
        throw new Refusal('BAD_REQUEST', 'It has no extras.command, and the repository has no check command.');
      return operate(stepping, spaceId, { kind: 'command', command });
    },
    check: checkOperation,
  },

  merge: {
    async start(stepping) {
      const { tx, run } = stepping;
      const [source, ...others] = await spacesAtHand(stepping);
      if (!source || others.length > 0) {
        throw new Refusal(
          'BAD_REQUEST',
          'A merge step must depend on the steps of exactly one space: the one to merge.',
        );
      }
      const [from, into] = [await loadWorktree(tx, source), await loadWorktree(tx, run.spaceId)];
      if (from.repoId !== into.repoId) throw new Refusal('BAD_REQUEST', "That space is not of this run's repository.");
      await joinSpace(stepping, run.spaceId);
      return startMerge(stepping, source);
    },
    check: checkMerge,
  },
};
