import { readInstructions } from '@detent/core/worker';
import type { InputOf } from '@detent/tools';
import { detailsOf } from '@detent/tools/details';
import { type CallContext, type Handler, withRepository } from '../calls/handler.ts';
import { Failure } from '../failure.ts';
import type { RunningTurn } from '../turn.ts';

const maxLines = 2000;
const maxChars = 40_000;

export const readFile: Handler<'read_file'> = {
  async run(input, context) {
    const { path, size, text } = await (await context.environment()).files.read(input.path);
    if (text === null) return { text: `${path} is a binary file of ${size} bytes.`, details: { instructed: [] } };

    const shown = numbered(text, input);
    // A file outside the worktree has an absolute path, and no instructions.
    const folders = path.startsWith('/') ? [] : uninstructedFolders(path, context.turn);
    const instructions = await Promise.all(folders.map((folder) => instructionsOf(context, folder)));
    return { text: [shown, ...instructions].filter(Boolean).join('\n\n'), details: { instructed: folders } };
  },
};

function numbered(content: string, { offset, limit = maxLines, column = 1 }: InputOf<'read_file'>): string {
  if (content === '') return '[The file is empty.]';
  const first = offset || 1;
  const { lines, total } = linesFrom(content, first, Math.min(limit, maxLines));
  if (first > total) throw new Failure(`The offset ${first} is past the end: the file has ${total} lines.`);

  const shown: string[] = [];
  let room = maxChars;
  for (const whole of lines) {
    const line = shown.length === 0 ? whole.slice(column - 1) : whole;
    if (line.length > room && shown.length === 0) {
      return `${first}\t${line.slice(0, room)}\n[This line goes on. Read on with offset ${first} and column ${column + room}.]`;
    }
    if (line.length > room) break;
    shown.push(`${first + shown.length}\t${line}`);
    room -= line.length + 8;
  }
  const next = first + shown.length;
  if (next <= total) shown.push(`[Lines ${first} to ${next - 1} of ${total}. Read on with offset ${next}.]`);
  return shown.join('\n');
}

/** Only the wanted lines are kept: a list of all that a file can have would take gigabytes. */
function linesFrom(content: string, first: number, count: number): { lines: string[]; total: number } {
  const lines: string[] = [];
  let total = 0;
  for (let start = 0; start < content.length; ) {
    const end = content.indexOf('\n', start) + 1 || content.length;
    if (++total >= first && lines.length < count) lines.push(content.slice(start, end).replace(/\r?\n$/, ''));
    start = end;
  }
  return { lines, total };
}

/** The folders above a file that the model has not read under yet. A compaction makes it forget. */
function uninstructedFolders(path: string, turn: RunningTurn): string[] {
  const { log } = turn.journal;
  const { instructed } = withRepository(turn);
  const compacted = log.findLastIndex(({ body }) => body.kind === 'compaction');
  const known = log.slice(compacted + 1).flatMap(({ body }) => detailsOf(body, 'read_file')?.instructed ?? []);
  const parts = path.split('/').slice(0, -1);
  const folders = parts.map((_, depth) => `${parts.slice(0, depth + 1).join('/')}/`);
  // Reads of one reply run side by side, before any of them is in the log.
  const claim = (folder: string): boolean => instructed.size < instructed.add(`${compacted}:${folder}`).size;
  return folders.filter((folder) => !known.includes(folder) && claim(folder));
}

async function instructionsOf({ turn, environment }: CallContext, folder: string): Promise<string | undefined> {
  const { files, history } = await environment();
  const { instructionsFrom } = withRepository(turn).worktree;
  const found = await readInstructions(async (path, maxBytes) => {
    const text = instructionsFrom
      ? await history.readFile(instructionsFrom, path, maxBytes)
      : (await files.read(path).catch(() => undefined))?.text;
    return typeof text === 'string' ? Buffer.from(text) : null;
  }, folder);
  return found
    ? `[The repository's instructions for work under ${folder}, from ${found.path}:]\n${found.text}`
    : undefined;
}
