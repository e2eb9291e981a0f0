import { type extrasOfBody, type PipelineNode, pipelineBodies } from '@detent/plans';
import type { ReactNode } from 'react';
import { bodyAppearances } from '~/shared/runs/body-appearance.ts';

type Definitions = Record<string, string>;

const fields: Record<keyof PipelineNode, string> = {
  key: 'A short name that no other step has. Required.',
  body: 'What it does: one of the four below. Required.',
  title: 'What people see. Otherwise, its key.',
  dependsOn: 'The keys of the steps that it waits for.',
  extras: 'The settings of its body.',
  retries: 'Further attempts after one that fails, up to 10.',
  continueOnFail: 'If true, the steps after it start even though it failed.',
};

const spaceId = 'A space to use in place of that of the steps before it.';

const ticketId = 'A ticket for a space that it opens to work on.';

const bodies: {
  [Body in PipelineNode['body']]: { does: string; extras: Record<(typeof extrasOfBody)[Body][number], string> };
} = {
  'create-space': {
    does: 'Opens a space from the run’s branch, with the work of the steps before it. The steps after it work there.',
    extras: {
      mode: 'Exactly "chat" (Agent mode), "plan" or "review". Anything else gives "review".',
      ticketId,
    },
  },
  agent: {
    does: 'Gives an agent a task, in the space of the steps before it. If they have none, it opens one. If they have several, it opens one with their work merged. Where the sides of a fork lead to different merges, each works in a copy.',
    extras: {
      prompt: 'The task. The agent also gets the results of the steps before it.',
      mode: 'Only for a space that it opens, which otherwise has the mode of the first one before it, or "chat".',
      agentId: 'Which agent. Otherwise, the workspace’s default.',
      spaceId,
      ticketId,
    },
  },
  command: {
    does: 'Runs a command on the merged work of the steps before it, or else on the run’s branch. Its changes are kept in Agent mode alone. It fails if the command does.',
    extras: {
      command: 'Otherwise, the repository’s check command.',
      spaceId,
      mode: 'Only for a space that it opens after several.',
    },
  },
  merge: {
    does: 'Merges the work of all the steps before it into the run’s branch, if the repository’s check passes.',
    extras: { spaceId },
  },
};

export function Reference(): ReactNode {
  return (
    <div className="grid grid-cols-1 gap-6 text-sm">
      <section className="grid gap-2">
        <h2 className="font-medium">A step’s fields</h2>
        <TermList terms={fields} prefix="" />
      </section>
      {pipelineBodies.map((body) => {
        const { icon: Icon } = bodyAppearances[body];
        return (
          <section key={body} className="grid gap-2">
            <h2 className="flex items-center gap-2 font-medium font-mono">
              <Icon aria-hidden className="size-4 text-muted" />
              {body}
            </h2>
            <p>{bodies[body].does}</p>
            <TermList terms={bodies[body].extras} prefix="extras." />
          </section>
        );
      })}
    </div>
  );
}

function TermList({ terms, prefix }: { terms: Definitions; prefix: string }): ReactNode {
  return (
    <dl className="divide-y rounded-lg border">
      {Object.entries(terms).map(([term, meaning]) => (
        <div key={term} className="flex items-baseline gap-3 px-3 py-1.5">
          <dt className="w-28 shrink-0 font-mono text-xs">{prefix + term}</dt>
          <dd className="text-muted">{meaning}</dd>
        </div>
      ))}
    </dl>
  );
}
