import { join } from 'node:path';
import { type ScriptedModel, type SeenRequest, type Step, say } from '../../packages/testkit/src/index.ts';
import type { Contender, Conversation } from './contender.ts';
import type { Repository, SourceFile } from './repository.ts';

export interface TurnTimes {
  readonly firstRequestMs: number;
  readonly firstRequestBytes: number;
  /** From each reply that calls for a file to the request that brings it. */
  readonly stepsMs: readonly number[];
}

/** One request to the model, and when it was answered. */
interface Exchange {
  readonly receivedAt: number;
  readonly repliedAt: number;
  readonly bytes: number;
}

interface Task {
  readonly files: readonly SourceFile[];
  readonly exchanges: Exchange[];
  answered(): void;
}

const taskNumber = /Task (\d+): read the files/;

/** Plays the model's side of any number of turns at once, and times the agent's side by one clock. */
export class Director {
  readonly #tasks: Task[] = [];
  readonly #contender: Contender;
  readonly #repository: Repository;

  constructor(model: ScriptedModel, contender: Contender, repository: Repository) {
    this.#contender = contender;
    this.#repository = repository;
    model.respondWith((request) => {
      // Kept, they would make this process collect garbage while it is timing others.
      model.requests.length = 0;
      return this.#respond(request);
    });
  }

  /** A turn in which the model reads `files`, one in each reply, and then says that it is done. */
  async turn(conversation: Conversation, files: readonly SourceFile[]): Promise<TurnTimes> {
    const exchanges: Exchange[] = [];
    const answered = new Promise<void>((resolve) => this.#tasks.push({ files, exchanges, answered: resolve }));
    const sentAt = performance.now();
    await conversation.send(`Task ${this.#tasks.length - 1}: read the files.`, answered);

    const [first, ...rest] = exchanges;
    if (!first || rest.length !== files.length) {
      throw new Error(`A turn made ${exchanges.length} requests to the model, not ${files.length + 1}.`);
    }
    let previous = first;
    const stepsMs = rest.map((exchange) => {
      const waited = exchange.receivedAt - previous.repliedAt;
      previous = exchange;
      return waited;
    });
    return { firstRequestMs: first.receivedAt - sentAt, firstRequestBytes: first.bytes, stepsMs };
  }

  #respond({ messages, results, receivedAt, bytes }: SeenRequest): Step {
    const prompt = messages.findLast(({ role, text }) => role === 'user' && taskNumber.test(text));
    const task = this.#tasks[Number(prompt?.text.match(taskNumber)?.[1])];
    if (!task) throw new Error('A request to the model belongs to no turn of the benchmark.');

    const step = task.exchanges.length;
    const [read, next] = [task.files[step - 1], task.files[step]];
    if (read && !read.lines.every((line) => results[0]?.includes(line))) {
      throw new Error(`Reading ${read.path} did not return its content, but: ${results[0]}`);
    }
    task.exchanges.push({ receivedAt, bytes, repliedAt: performance.now() });
    if (next) return this.#contender.read(join(this.#repository.path, next.path), next.path);
    task.answered();
    return say('Done.');
  }
}
