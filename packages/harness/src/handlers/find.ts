import type { Handler } from '../calls/handler.ts';

const maxFiles = 500;
const maxMatches = 100;

export const listFiles: Handler<'list_files'> = {
  async run({ pattern, path = '' }, context) {
    const environment = await context.environment();
    const files = await environment.files.list(path, pattern);
    if (files.length === 0) return { text: 'No files match.' };
    if (files.length <= maxFiles) return { text: files.join('\n') };
    return {
      text: `${overview(files, await environment.files.pathOf(path))}\n[${files.length} files are too many to list. Narrow the path or the pattern.]`,
    };
  },
};

export const search: Handler<'search'> = {
  async run(query, { turn: { signal }, environment }) {
    const { matches, more } = await (await environment()).files.search({ ...query, limit: maxMatches, signal });
    const lines = matches.map((match) => `${match.path}:${match.line}: ${match.text}`);
    if (more) lines.push(`[Only the first ${maxMatches} matches. Narrow the pattern, the path or the glob.]`);
    return { text: lines.join('\n') || 'No matches.' };
  },
};

/** One level of a long listing, so that the model sees the whole tree and not just the start of the alphabet. */
function overview(files: readonly string[], under: string): string {
  const counts = new Map<string, number>();
  for (const file of files) {
    const entry = file.slice(0, file.indexOf('/', under.length + 1) + 1) || file;
    counts.set(entry, (counts.get(entry) ?? 0) + 1);
  }
  return [...counts]
    .slice(0, maxFiles)
    .map(([entry, count]) => (entry.endsWith('/') ? `${entry} (${count} files)` : entry))
    .join('\n');
}
