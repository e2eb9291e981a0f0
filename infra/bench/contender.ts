import type { ScriptedModel, Step } from '../../packages/testkit/src/index.ts';
import type { Processes } from './processes.ts';

/** All three are told that this is the model. With an older one, Claude Code's requests are 37 KB longer. */
export const modelName = 'claude-sonnet-5-6';

export interface Contender {
  readonly name: string;
  readonly version: string;
  /** The model's call of this agent's own tool for reading a file. */
  read(absolutePath: string, relativePath: string): Step;
  /** Starts whatever its conversations share, and gives the way to open one. */
  start(setup: BenchSetup): Promise<() => Promise<Conversation>>;
}

export interface BenchSetup {
  readonly model: Pick<ScriptedModel, 'url' | 'apiKey'>;
  readonly repository: string;
  readonly home: string;
  readonly processes: Processes;
}

export interface Conversation {
  /** Settles once the client knows that the turn has ended well. `answered` does when the model has said its last. */
  send(text: string, answered: Promise<void>): Promise<void>;
  close(): Promise<void>;
}
