import { on } from 'node:events';
import type { Conversation } from '../contender.ts';
import type { Program } from '../processes.ts';

interface Dialect<Event> {
  prompt(text: string): object;
  /** Whether the event ends the turn. It throws for one that reports a failure. */
  ends(event: Event): boolean;
}

/** A conversation with an agent that is one process, and speaks a line of JSON at a time. */
export function converse<Event>({ input, lines, stop }: Program, { prompt, ends }: Dialect<Event>): Conversation {
  return {
    async send(text) {
      const events = on(lines, 'line');
      input.write(`${JSON.stringify(prompt(text))}\n`);
      for await (const [line] of events) if (ends(JSON.parse(line))) return;
    },
    close: stop,
  };
}
