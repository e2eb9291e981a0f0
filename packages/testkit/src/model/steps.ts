export interface SeenRequest {
  readonly format: 'anthropic' | 'chat' | 'responses';
  readonly bytes: number;
  readonly body: unknown;
  /** By `performance.now()`, once the whole body had arrived. */
  readonly receivedAt: number;
  readonly system: string;
  readonly tools: string[];
  readonly messages: { role: 'user' | 'assistant' | 'tool'; text: string; images?: number }[];
  /** The tool results since the last assistant message. */
  readonly results: string[];
  /** Settles when the response has ended, or the client has hung up. */
  readonly closed: Promise<void>;
}

export type Part =
  | { readonly type: 'text' | 'thinking'; readonly text: string }
  | { readonly type: 'call'; readonly name: string; readonly arguments: string };

export interface Tokens {
  /** All of them, cached ones included. */
  readonly inputTokens: number;
  readonly outputTokens: number;
  readonly cacheReadTokens: number;
  readonly cacheWriteTokens: number;
}

/** What gateways really do. A format that no gateway bends in that way ignores it. */
export const quirks = [
  'missing-ids',
  'repeated-ids',
  'odd-ids',
  'missing-index',
  'same-index',
  'repeated-name',
  'object-arguments',
  'no-usage',
  'stop-with-calls',
  'unknown-finish',
  'no-finish-reason',
  'empty-choices',
  'keep-alives',
] as const;

export type Quirk = (typeof quirks)[number];

export interface Failure {
  readonly status: number;
  readonly message?: string;
  /** OpenAI's, such as `insufficient_quota`. */
  readonly code?: string;
  readonly headers?: Record<string, string>;
}

export interface Answer {
  readonly parts: readonly Part[];
  readonly ending?: 'length' | 'refusal' | 'stall' | 'drop' | 'unfinished';
  /** With parts, it comes inside the stream, after them. */
  readonly failure?: Failure;
  readonly usage?: Partial<Tokens>;
  readonly quirks?: readonly Quirk[];
  readonly hold?: () => Promise<void>;
}

export type Step = Answer | ((request: SeenRequest) => Step | Promise<Step>);

export async function answerOf(step: Step, request: SeenRequest): Promise<Answer> {
  return typeof step === 'function' ? answerOf(await step(request), request) : step;
}

export function say(text: string): Step {
  return { parts: [{ type: 'text', text }] };
}

export function think(text: string): Step {
  return { parts: [{ type: 'thinking', text }] };
}

/** A string is sent as it is, so it can be broken JSON. */
export function call(name: string, input: unknown = {}): Step {
  return { parts: [{ type: 'call', name, arguments: typeof input === 'string' ? input : JSON.stringify(input) }] };
}

/** Several parts in one reply. */
export function reply(...steps: Step[]): Step {
  return async (request) => {
    const answers = await Promise.all(steps.map((step) => answerOf(step, request)));
    return Object.assign({}, ...answers, { parts: answers.flatMap(({ parts }) => parts) });
  };
}

/** An HTTP error, or an error inside the stream in `reply(say(…), fail(…))`. */
export function fail(status: number, details: Omit<Failure, 'status'> = {}): Step {
  return { parts: [], failure: { status, ...details } };
}

/** Streams the partial reply, and hangs until the client gives up. */
export function stall(partial: Step = { parts: [] }): Step {
  return amend(partial, { ending: 'stall' });
}

/** Ends at the output limit. */
export function cutOff(step: Step): Step {
  return amend(step, { ending: 'length' });
}

/** Ends as the model's own refusal, or a content filter, does. */
export function decline(partial: Step = { parts: [] }): Step {
  return amend(partial, { ending: 'refusal' });
}

/** The connection breaks before the finish. */
export function drop(step: Step): Step {
  return amend(step, { ending: 'drop' });
}

/** The response ends in good order, but before the finish. */
export function unfinished(step: Step): Step {
  return amend(step, { ending: 'unfinished' });
}

export function withUsage(step: Step, usage: Partial<Tokens>): Step {
  return amend(step, { usage });
}

export function withQuirks(step: Step, ...chosen: Quirk[]): Step {
  return amend(step, { quirks: chosen });
}

export interface Gate {
  readonly step: Step;
  readonly reached: Promise<void>;
  open(): void;
}

/** Streams what comes before the first call, and holds the rest of the reply until it is opened. */
export function gate(step: Step): Gate {
  const reached = latch();
  const opened = latch();
  const hold = (): Promise<void> => {
    reached.release();
    return opened.released;
  };
  return { step: amend(step, { hold }), reached: reached.released, open: opened.release };
}

function latch(): { released: Promise<void>; release: () => void } {
  let release = (): void => {};
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  return { released, release };
}

function amend(step: Step, change: Partial<Answer>): Step {
  return async (request) => ({ ...(await answerOf(step, request)), ...change });
}
