import { demand, type ParsedRequest } from './format.ts';

const namePattern = /^[a-zA-Z0-9_-]{1,64}$/;

/** Parses a request's body, which may hold no lone surrogate. */
export function parseBody(text: string): unknown {
  // A reviver is slow, and only an escape can spell a surrogate.
  if (!/\\ud[89a-f]/i.test(text)) return JSON.parse(text);
  return JSON.parse(text, (key, value) => {
    const wellFormed = key.isWellFormed() && (typeof value !== 'string' || value.isWellFormed());
    demand(wellFormed, 'The request body is not valid JSON: a string holds a lone surrogate');
    return value;
  });
}

/** What the strictest server of any format demands of a transcript. */
export function checkTranscript({ model, tools, messages }: ParsedRequest): void {
  const idPattern = model.includes('mistral') ? /^[a-zA-Z0-9]{9}$/ : /^[a-zA-Z0-9_-]{1,40}$/;
  for (const name of tools) demand(namePattern.test(name), `tools: the name '${name}' does not match ${namePattern}`);
  demand(new Set(tools).size === tools.length, 'tools: names must be unique');
  demand(messages[0]?.role === 'user', 'messages: the first message must be from the user');
  demand(messages.at(-1)?.role !== 'assistant', 'messages: the conversation must end with a user message');

  const used = new Set<string>();
  const open = new Set<string>();
  const demandAnswered = (): void => demand(open.size === 0, `messages: calls without a result: ${[...open]}`);
  for (const { role, text, images, calls = [], answers = '' } of messages) {
    if (role === 'tool') {
      demand(open.delete(answers), `messages: the result for '${answers}' has no call in the message before it`);
      continue;
    }
    demandAnswered();
    demand(text.trim() || images || calls.length > 0, `messages: a message from the ${role} is empty`);
    for (const { id, name } of calls) {
      demand(tools.length > 0, 'tools: must be given when the messages hold calls');
      demand(idPattern.test(id), `messages: the call id '${id}' does not match ${idPattern}`);
      demand(namePattern.test(name), `messages: the call's name '${name}' does not match ${namePattern}`);
      demand(!used.has(id), `messages: call ids must be unique, and '${id}' is not`);
      used.add(id);
      open.add(id);
    }
  }
  demandAnswered();
}
