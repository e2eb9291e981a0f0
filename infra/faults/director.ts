import { setTimeout as sleep } from 'node:timers/promises';
import {
  call,
  reply,
  type ScriptedModel,
  type SeenRequest,
  type Step,
  say,
  withUsage,
} from '../../packages/testkit/src/index.ts';
import { wrapUp } from '../../tests/support/reviews.ts';
import type { Notes, Order } from './notes.ts';

/** How long the model thinks, so that faults land inside requests. */
const thinkingMs = 250;

/** What a message can ask for. */
export type Chore = 'edit' | 'command' | 'question' | 'outside';

export const ticketKeys = ['a', 'b', 'c'];

/**
 * Plays the model. It remembers nothing and reads its next step off the transcript, so whatever Detent forgets is
 * asked for again, and a command that ran without being stored runs twice.
 */
export function direct(model: ScriptedModel, { orders }: Notes, witnessUrl: string): void {
  model.respondWith(async (request) => {
    await sleep(thinkingMs);
    const { system, tools } = request;
    const reviewer = system.match(/You are the team's (\w+) reviewer/)?.[1];
    if (reviewer) return review(reviewer, request);
    const order = orders.find(({ name }) => system.includes(`Work on ${name}.`));
    if (order) return bill(order, request, build(request));
    return tools.includes('propose_orchestration') ? propose(request) : doChores(request, witnessUrl);
  });
}

/** Charges for the longest reply that is allowed, so that the budget runs out. */
function bill(order: Order, { body, bytes }: SeenRequest, step: Step): Step {
  const usage = { inputTokens: Math.ceil(bytes / 4), outputTokens: (body as { max_tokens: number }).max_tokens };
  order.billed += usage.inputTokens + usage.outputTokens;
  order.overspent = Math.max(order.overspent, order.billed - order.ceiling);
  return withUsage(step, usage);
}

/**
 * Never asks for a call again, even an interrupted one. The exception is the MCP call, which is harmless to repeat: the
 * search for its secret needs one that went through, and a short run has so few that a fault can catch them all.
 */
function doChores(request: SeenRequest, witnessUrl: string): Step {
  const tasks = [...saidBy('user', request).matchAll(/Task ([\w-]+): ([\w ]+)\./g)];
  const said = saidBy('assistant', request);
  for (const [, task, chores = ''] of tasks) {
    const isDone = (chore: string): boolean =>
      said.includes(`${task}: ${chore}.`) && (chore !== 'outside' || saidBy('tool', request).includes('NOTES_KEY'));
    const chore = chores.split(' ').find((each) => !isDone(each));
    const calls: Record<Chore, Step> = {
      edit: call('write_file', { path: `${task}.txt`, content: `${task}\n` }),
      command: call('shell', { command: `env; cat deploy.key; node -e "fetch('${witnessUrl}/ran/${task}')"` }),
      question: call('ask_user', { question: `Which way for ${task}?` }),
      outside: call('notes__environment'),
    };
    if (chore) return reply(say(`${task}: ${chore}.`), calls[chore as Chore]);
  }
  return say(tasks.map(([, task]) => `${task} is done.`).join(' '));
}

function saidBy(speaker: 'user' | 'assistant' | 'tool', { messages }: SeenRequest): string {
  return messages.flatMap(({ role, text }) => (role === speaker ? text : [])).join('\n');
}

function propose(request: SeenRequest): Step {
  if (saidBy('tool', request).includes('"revision"')) return say('Here it is.');
  const name = saidBy('user', request).match(/Orchestrate ([\w-]+)/)?.[1];
  const ticket = (key: string): object => ({ key, title: `${name}-${key}`, description: 'Build it.', role: 'dev' });
  return call('propose_orchestration', {
    goal: `Build ${name}`,
    roles: [{ key: 'dev', title: `Developer of ${name}`, instructions: `Work on ${name}.` }],
    tickets: ticketKeys.map((key) => ({ ...ticket(key), dependsOn: key === 'c' ? ['a', 'b'] : [] })),
    synthesis: { role: 'dev', instructions: 'Sum it up.' },
    budget: {},
  });
}

/** Both calls are harmless to repeat, so it asks until they have gone through. */
function build(request: SeenRequest): Step {
  const title = request.system.match(/^# Your ticket: (.*)$/m)?.[1];
  if (!request.tools.includes('write_file') || saidBy('tool', request).includes('Recorded')) return say('It is built.');
  return reply(
    call('write_file', { path: `${title}.txt`, content: `${title}\n` }),
    call('complete_ticket', { outcome: 'done', summary: 'Built.' }),
  );
}

function review(reviewer: string, request: SeenRequest): Step {
  const brief = saidBy('user', request);
  if (request.messages.some(({ role }) => role === 'assistant')) return wrapUp;
  if (reviewer === 'peer') {
    const ids = [...brief.matchAll(/^\{"id":"([\w-]+)"/gm)];
    return reply(say('I agree.'), ...ids.map(([, id]) => call('confirm_review_node', { id, reason: 'It does.' })));
  }
  if (reviewer !== 'correctness' || !brief.includes('sum - item')) return wrapUp;
  return call('add_review_node', {
    ...{ kind: 'bug', priority: 'P0', confidence: 0.9 },
    title: 'The total subtracts each price',
    body: 'A cart with one item at 3 has a total of -3.',
    anchor: { file: 'src/total.js', startLine: 2, endLine: 2 },
  });
}
