import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { styleText } from 'node:util';

/** Characters that a terminal obeys instead of showing, and those that reorder the text around them. */
const controls = /[^\P{Cc}\n\t]|[\u202a-\u202e\u2066-\u2069]/gu;

/**
 * The one way to the terminal, so that no text from a model or a repository can steer it.
 * The answer goes to stdout and all else to stderr. With `json`, stdout gets one object and nothing else.
 */
export class Terminal {
  /** Whether someone is there to answer. */
  readonly attended = Boolean(process.stdin.isTTY && process.stderr.isTTY);
  readonly #answers: NodeJS.WriteStream;
  #midLine = false;

  constructor(json: boolean) {
    this.#answers = json ? process.stderr : process.stdout;
    // A reader that has left, as `head` does, must not keep the command from tidying up.
    for (const stream of [process.stdout, process.stderr]) stream.on('error', () => undefined);
  }

  write(text: string): void {
    if (text === '') return;
    this.#answers.write(harmless(text));
    this.#midLine = !text.endsWith('\n');
  }

  endLine(): void {
    if (this.#midLine) this.write('\n');
  }

  readonly note = (text: string): void => {
    this.endLine();
    process.stderr.write(`${harmless(text)}\n`);
  };

  quiet(text: string): void {
    this.endLine();
    process.stderr.write(`${styleText('dim', `  ${harmless(text)}`, { stream: process.stderr })}\n`);
  }

  json(value: object): void {
    const escaped = (char: string): string => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`;
    process.stdout.write(`${JSON.stringify(value).replace(controls, escaped)}\n`);
  }

  /** A line as typed, or an empty one at the end of input. */
  async ask(prompt: string, signal: AbortSignal): Promise<string> {
    process.stderr.write(prompt);
    if (process.stdin.readableEnded) return '';
    // The terminal itself edits the line, so that Ctrl-C stays a signal.
    const lines = createInterface({ input: process.stdin, terminal: false });
    try {
      const [line = ''] = await Promise.race([once(lines, 'line', { signal }), once(lines, 'close')]);
      return line.trim();
    } finally {
      lines.close();
    }
  }

  /** Exiting drops what a slow pipe has not taken yet. */
  async flush(): Promise<void> {
    await new Promise((resolve) => process.stdout.write('', resolve));
  }
}

function harmless(text: string): string {
  return text.replaceAll('\r\n', '\n').replace(controls, '\ufffd');
}
