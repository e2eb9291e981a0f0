import { finished } from 'node:stream/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Program } from '@detent/executor';
import {
  type JSONRPCMessage,
  ReadBuffer,
  SdkError,
  SdkErrorCode,
  serializeMessage,
  type Transport,
} from '@modelcontextprotocol/client';

const keptComplaintChars = 10_000;
/** How long a program has to end by itself once its input has. */
const graceMs = 1000;

/** MCP over the standard streams of a program in the sandbox. */
export class ProgramTransport implements Transport {
  onmessage?: Transport['onmessage'];
  onerror?: Transport['onerror'];
  onclose?: Transport['onclose'];
  readonly program: Program;
  /** The end of what it wrote to stderr. */
  complaints = '';
  ending: Awaited<Program['ending']> | undefined;
  readonly #buffer = new ReadBuffer();
  #ended: Promise<void> | undefined;

  constructor(program: Program) {
    this.program = program;
  }

  async start(): Promise<void> {
    const { stdin, stdout, stderr, ending } = this.program;
    // Why a pipe broke is in the program's ending.
    for (const stream of [stdin, stdout, stderr]) stream.on('error', () => {});
    stdout.on('data', (chunk: Buffer) => this.#read(chunk));
    stderr.setEncoding('utf8').on('data', (text: string) => {
      this.complaints = (this.complaints + text).slice(-keptComplaintChars);
    });
    this.#ended = ending
      .then(async (ended) => {
        this.ending = ended;
        // Its last words may still be in the pipes.
        await atMost(graceMs, Promise.allSettled([finished(stdout), finished(stderr)]));
      })
      .catch((error: Error) => this.onerror?.(error))
      .finally(() => this.onclose?.());
  }

  async send(message: JSONRPCMessage): Promise<void> {
    if (this.ending) throw new SdkError(SdkErrorCode.NotConnected, 'Not connected');
    this.program.stdin.write(serializeMessage(message));
  }

  async close(): Promise<void> {
    this.program.stdin.end();
    await atMost(graceMs, this.#ended);
    this.program.stop();
    await this.#ended;
  }

  #read(chunk: Buffer): void {
    try {
      this.#buffer.append(chunk);
    } catch {
      // One message has passed the most that the buffer holds, so nothing after it can be read.
      this.program.stop();
      return;
    }
    for (;;) {
      try {
        const message = this.#buffer.readMessage();
        if (!message) return;
        this.onmessage?.(message);
      } catch (error) {
        this.onerror?.(error as Error);
      }
    }
  }
}

function atMost(ms: number, wait: Promise<unknown> | undefined): Promise<unknown> {
  return Promise.race([wait, sleep(ms, undefined, { ref: false })]);
}
