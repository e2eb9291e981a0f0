import type { Api } from '../../../tests/support/api.ts';
import type { Dice } from '../dice.ts';
import type { Chore } from '../director.ts';
import type { Stage } from '../stage.ts';
import { isRefusal, until } from '../wait.ts';

const messagesPerSpace = 3;

/** A space, and a few messages in it. `first` makes sure that even the shortest run has every chore. */
export async function talk(stage: Stage, dice: Dice, name: string, first: boolean, goOn: () => boolean): Promise<void> {
  const { api, workspaceId, project, notes } = stage;
  const { id: spaceId, conversationId } = await until(`the space ${name}`, () =>
    api.space.create.mutate({ workspaceId, repoId: project.repoId, name }),
  );
  if (first || dice.oneIn(2)) {
    const rule = { workspaceId, spaceId, subject: { effect: 'processSpawn' }, decision: 'prompt' } as const;
    await until(`a rule that has ${name} ask before commands`, () => api.rule.add.mutate(rule).then(() => true));
  }

  for (let count = 1; count === 1 || (count <= messagesPerSpace && goOn()); count++) {
    const extras = (['edit', 'question'] as const).filter(() => first || dice.oneIn(2));
    const chores: Chore[] = [...dice.shuffle<Chore>(['command', ...extras])];
    if ((first && count === 1) || dice.oneIn(20)) chores.push('outside');
    const sender = dice.pick([api, stage.scriptApi]);
    let tries = 0;
    // A message that got no answer may have arrived, so the next is another task.
    const { turnId } = await until(`a message in ${name}`, async () => {
      const task = `${name}-${count}-${++tries}`;
      const sent = await sender.conversation.send.mutate({
        conversationId,
        text: `Task ${task}: ${chores.join(' ')}.`,
      });
      notes.messages.push({ task, messageId: sent.messageId });
      return sent;
    });
    await ended(api, turnId);
  }
  await until(`the transcript of ${name}`, () => api.conversation.entries.query({ conversationId, limit: 500 }));
}

export async function ended(api: Api, turnId: string): Promise<void> {
  await until(`the end of turn ${turnId}`, async () =>
    ['completed', 'failed', 'stopped'].includes((await api.turn.get.query({ turnId })).status),
  );
}

/** Answers all that waits in the inbox. What fails is still there the next time, unless it went through. */
export async function answerInbox({ api, workspaceId, notes }: Stage, dice: Dice): Promise<void> {
  const { items } = await until('the inbox', () => api.inbox.list.query({ workspaceId }));
  for (const { id: requestId, kind, runId } of items) {
    try {
      if (kind === 'question') {
        const answer = `Way ${dice.below(1e6)}.`;
        await api.question.answer.mutate({ questionId: requestId, answer });
        notes.answers.push({ requestId, answer });
      } else {
        const rejects = !runId && dice.oneIn(8);
        await api.approval.decide.mutate({ approvalId: requestId, decision: rejects ? 'reject' : 'grant' });
        notes.decisions.push({ requestId, status: rejects ? 'rejected' : 'granted' });
      }
    } catch (error) {
      if (isRefusal(error) && !(error as Error).message.includes('no longer waits')) throw error;
    }
  }
}
