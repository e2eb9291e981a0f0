import type { Context } from '@detent/core/access';
import { Refusal } from '@detent/core/platform';
import { answerQuestion, answerQuestionInput, decideApproval, type OpenRequest } from '@detent/core/requests';
import { describeProblems } from '@detent/core/validation';
import { describeGrant, listHosts, secretsWarning } from '@detent/modes';
import type { Terminal } from './terminal.ts';

/** Puts a question or a confirmation to the person at the terminal. Someone in a browser may answer first. */
export async function askInTerminal(
  ctx: Context,
  terminal: Terminal,
  request: OpenRequest,
  withdrawn: AbortSignal,
): Promise<void> {
  try {
    await ask(ctx, terminal, request, withdrawn);
  } catch (error) {
    if (withdrawn.aborted) return terminal.note('');
    if (!(error instanceof Refusal && error.code === 'CONFLICT')) throw error;
  }
}

async function ask(
  ctx: Context,
  terminal: Terminal,
  { id, ask, cannotRemember }: OpenRequest,
  withdrawn: AbortSignal,
): Promise<void> {
  if (ask.kind === 'question') {
    terminal.note(['', ask.question, ...ask.options.map((option, at) => `  ${at + 1}. ${option}`)].join('\n'));
    for (;;) {
      const typed = await terminal.ask('Your answer: ', withdrawn);
      const answer = ask.options[Number(typed) - 1] ?? (typed || 'No answer. Use your best judgement.');
      const { data, error } = answerQuestionInput.safeParse({ questionId: id, answer });
      if (data) return answerQuestion(ctx, data);
      terminal.note(describeProblems(error.issues));
    }
  }
  if (ask.kind === 'confirmation') {
    const { title, command, diff, reason, hosts } = ask;
    const aboutHosts = hosts && [
      `Hosts: ${listHosts(hosts.targets, hosts.targets.length)}`,
      describeGrant(hosts),
      hosts.holdsSecrets && secretsWarning,
    ];
    terminal.note(`\n${[title, command, diff, reason, ...(aboutHosts ?? [])].filter(Boolean).join('\n')}`);
    const offersMore = !cannotRemember && ask.remembers.some(({ scope }) => scope === 'repository');
    const choices = offersMore ? '[y/N, or “always” or “never” for this repository]' : '[y/N]';
    const typed = (await terminal.ask(`Allow it? ${choices} `, withdrawn)).trim().toLowerCase();
    const remember = offersMore && ['always', 'never'].includes(typed) && 'repository';
    const granted = /^y(es)?$/.test(typed) || (offersMore && typed === 'always');
    await decideApproval(ctx, { approvalId: id, decision: granted ? 'grant' : 'reject', remember });
  }
}
