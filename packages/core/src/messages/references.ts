import type { Mirror } from '@detent/git';
import { commandIn, type Message } from '@detent/transcript';
import type { z } from 'zod';
import type { Context } from '../access/actor.ts';
import { Refusal } from '../platform/errors.ts';
import { text } from '../platform/input/fields.ts';
import { mirrorOf } from '../repos/repos.ts';
import { spaceInput } from '../spaces/space.ts';
import { findWorktree } from '../spaces/worktree.ts';
import { closest } from './closest.ts';

// What a message can point to in its repository: files with `@`, and prompts with `/`.

const commandFolder = '.claude/commands/';
const maxMentions = 20;
const maxFileBytes = 32_000;
/** A prompt can name its arguments thousands of times. */
const maxFilledIn = 1_000_000;

export const suggestInput = spaceInput.extend({ query: text(300) });

type Files = { readonly mirror: Mirror; readonly snapshot: string };

export async function suggestFiles(ctx: Context, input: z.output<typeof suggestInput>): Promise<{ paths: string[] }> {
  return { paths: closest(input.query, await listPaths(await filesOf(ctx, input.spaceId))) };
}

export async function suggestCommands(
  ctx: Context,
  input: z.output<typeof suggestInput>,
): Promise<{ names: string[] }> {
  const paths = await listPaths((await filesOf(ctx, input.spaceId))?.trusted, commandFolder);
  const names = paths
    .filter((path) => path.startsWith(commandFolder) && path.endsWith('.md'))
    .map((path) => path.slice(commandFolder.length, -'.md'.length).replaceAll('/', ':'));
  return { names: closest(input.query, names) };
}

/** What the model reads after a message: its command's prompt, and the files that it mentions. */
export async function expandReferences(
  ctx: Context,
  spaceId: string,
  message: string,
): Promise<Pick<Message, 'context' | 'unknownCommand'>> {
  const command = commandIn(message);
  const mentions = [...message.matchAll(/(?<=^|[\s(])@(?:"([^"\n]{1,1000})"|(\S{1,1000}))/g)];
  const files = command || mentions.length > 0 ? await filesOf(ctx, spaceId) : undefined;
  if (!files) return { unknownCommand: command?.name };

  const paths = [
    ...new Set(
      mentions.map(([, quoted, bare]) => (quoted ?? bare?.replace(/[.,;:!?)]{1,8}$/, '') ?? '').replace(/^\.\//, '')),
    ),
  ];
  const [prompt, ...quoted] = await Promise.all([
    command && expandCommand(files.trusted, command.name, command.rest),
    ...paths.slice(0, maxMentions).map((path) => quoteFile(files, path)),
  ]);
  return {
    context: [prompt, ...quoted].filter(Boolean).join('\n\n') || undefined,
    unknownCommand: prompt ? undefined : command?.name,
  };
}

/** Prompt text only: the front matter is dropped, and nothing in the file is run. */
async function expandCommand(files: Files, command: string, given: string): Promise<string | undefined> {
  const source = await readText(files, `${commandFolder}${command.replaceAll(':', '/')}.md`);
  if (source === undefined) return undefined;
  const words = given.split(/\s+/);
  let filledIn = 0;
  const prompt = source
    .replace(/^---\r?\n.*?\r?\n---\r?\n/s, '')
    .replace(/\$(?:ARGUMENTS|([1-9]))/g, (_, position?: string) => {
      const value = position ? (words[Number(position) - 1] ?? '') : given;
      filledIn += value.length;
      if (filledIn <= maxFilledIn) return value;
      const limit = maxFilledIn.toLocaleString('en');
      throw new Refusal('BAD_REQUEST', `/${command} would repeat your text to over ${limit} characters. Send less.`);
    });
  return `<command name="/${command}">\n${prompt.trim()}\n</command>`;
}

async function quoteFile(files: Files, path: string): Promise<string | undefined> {
  const content = await readText(files, path);
  return content === undefined ? undefined : `<file path=${JSON.stringify(path)}>\n${content}\n</file>`;
}

async function readText({ mirror, snapshot }: Files, path: string): Promise<string | undefined> {
  const bytes = await mirror.readFile(snapshot, path, maxFileBytes + 1);
  if (!bytes) return undefined;
  if (bytes.includes(0)) return '[A binary file.]';
  const content = new TextDecoder().decode(bytes.subarray(0, maxFileBytes));
  return bytes.length > maxFileBytes ? `${content}\n[Cut here. Read the file for the rest.]` : content;
}

/** `trusted`: where prompts come from. */
async function filesOf(ctx: Context, spaceId: string): Promise<(Files & { trusted: Files }) | undefined> {
  const worktree = await findWorktree(ctx.db, spaceId);
  if (!worktree) return undefined;
  const { repoId, snapshot, instructionsFrom } = worktree;
  const mirror = mirrorOf(ctx, repoId);
  return { mirror, snapshot, trusted: { mirror, snapshot: instructionsFrom ?? snapshot } };
}

async function listPaths(files: Files | undefined, folder?: string): Promise<string[]> {
  return files ? files.mirror.listFiles(files.snapshot, folder) : [];
}
