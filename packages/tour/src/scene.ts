import type { Json, Result } from '@detent/transcript';

interface ToolCall {
  readonly name: string;
  readonly input: Json;
}

/** One reply of the scripted model. */
export interface Move {
  readonly text: string;
  readonly calls: readonly ToolCall[];
}

/** Yields each reply that calls tools, gets their real results, and returns its last words. */
export type Scene = Generator<Move, string, readonly Result[]>;

export const say = (text: string, ...calls: ToolCall[]): Move => ({ text, calls });

export const call = (name: string, input: Json): ToolCall => ({ name, input });

export const read = (path: string): ToolCall => call('read_file', { path });

export const write = (files: Readonly<Record<string, string>>): ToolCall[] =>
  Object.entries(files).map(([path, content]) => call('write_file', { path, content }));

/** What the first call that did not succeed came to, as a block to quote. */
export function troubleIn(results: readonly Result[]): string | undefined {
  const failed = results.find(({ status }) => status !== 'ok');
  return failed && `\n\n\`\`\`text\n${failed.text.slice(-600).toWellFormed()}\n\`\`\``;
}

/** The number that `read_file` gave this line, if the file has it. */
export function numberOf(line: string, file: Result | undefined): number | undefined {
  const numbered = file?.text.split('\n').find((each) => each.endsWith(`\t${line}`));
  return numbered ? Number.parseInt(numbered, 10) : undefined;
}
