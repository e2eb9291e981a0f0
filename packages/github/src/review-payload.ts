import { writeMarker } from './markers.ts';
import { codeBlock, codeSpan, harmlessLine, harmlessMarkdown, longestBody, shorten } from './text.ts';

interface Report {
  title: string;
  body: string;
  suggestion?: string;
  anchor?: { file: string; startLine: number; endLine: number };
}

export interface Comment extends Report {
  id: string;
  priority: string;
  /** Other reports of the same fault. */
  duplicates?: readonly Report[];
  /** The anchor lies within one hunk of the diff. */
  inDiff: boolean;
}

export interface Publication {
  verdictId: string;
  headSha: string;
  outcome: 'ship' | 'hold' | 'block';
  reasons: readonly string[];
  summary?: string;
  comments: readonly Comment[];
  /** The review in Detent. */
  link: string;
}

interface InlineComment {
  path: string;
  body: string;
  line: number;
  side: 'RIGHT';
  start_line?: number;
  start_side?: 'RIGHT';
}

const headlines = { ship: 'Ship', hold: 'Hold', block: 'Block' };
/** GitHub times out on a review with many more. */
const mostInline = 50;
const mostReasons = 10;
const limits = { line: 300, summary: 8000, inline: 30_000, inBody: 4000, withDuplicates: 30_000, closingLines: 1000 };

/** One review's text. Findings in `posted` are left out; the others go inline if they can, else in the body. */
export function reviewPayload(
  publication: Publication,
  { posted, inline }: { posted: ReadonlySet<string>; inline: boolean },
): { body: string; comments: InlineComment[] } {
  const { verdictId, link } = publication;
  const fresh = publication.comments.filter(({ id }) => !posted.has(id));
  const anchored = fresh
    .flatMap(({ anchor, ...comment }) => (inline && anchor && comment.inDiff ? [{ ...comment, anchor }] : []))
    .slice(0, mostInline);
  const findingIds = anchored.map(({ id }) => id);
  const sections = opening(publication);
  const assemble = (ids: string[], parts: string[]): string =>
    [writeMarker({ verdictId, findingIds: ids }), ...parts].join('\n\n');

  for (const comment of fresh.filter(({ id }) => !findingIds.includes(id))) {
    const section = `---\n\n${findingText(comment, 'inBody')}`;
    const { length } = assemble([...findingIds, comment.id], [...sections, section, link]);
    if (length > longestBody - limits.closingLines) break;
    findingIds.push(comment.id);
    sections.push(section);
  }

  const closing = [
    countOf(publication.comments.length - fresh.length, 'Findings already posted in earlier reviews'),
    countOf(fresh.length - findingIds.length, 'More findings that did not fit here'),
    `[Read the whole review in Detent](<${link}>).`,
  ];
  return {
    body: assemble(findingIds, [...sections, '---', closing.join('')]),
    comments: anchored.map((comment) => {
      const { file, startLine, endLine } = comment.anchor;
      return {
        path: file,
        body: [
          writeMarker({ verdictId, findingIds: [comment.id] }),
          findingText(comment, 'inline'),
          `[Open in Detent](<${link}>)`,
        ].join('\n\n'),
        line: endLine,
        side: 'RIGHT',
        ...(startLine < endLine && { start_line: startLine, start_side: 'RIGHT' }),
      };
    }),
  };
}

/** Whether a review's body gives this very outcome, commit, reasons and summary. */
export function statesVerdict(body: string, publication: Publication): boolean {
  return body.replaceAll('\r\n', '\n').includes(['-->', ...opening(publication), '---'].join('\n\n'));
}

function opening({ outcome, headSha, reasons, summary }: Publication): string[] {
  const listed = reasons.slice(0, mostReasons).map((reason) => `- ${harmlessLine(reason, limits.line)}`);
  if (reasons.length > mostReasons) listed.push(`- And ${reasons.length - mostReasons} more.`);
  return [
    `## Detent’s verdict: ${headlines[outcome]}`,
    `For commit ${headSha.slice(0, 7)}.`,
    listed.join('\n'),
    harmlessMarkdown(summary ?? '', limits.summary),
  ].filter(Boolean);
}

function findingText(comment: Comment, place: 'inline' | 'inBody'): string {
  const { priority, title, duplicates = [] } = comment;
  const parts = [reportText(`### ${harmlessLine(`${priority}: ${title}`, limits.line)}`, comment, place)];
  let shown = 0;
  for (const duplicate of duplicates) {
    // In the form for the body, because its lines are not those that the comment is on.
    const text = reportText(`#### Also reported: ${harmlessLine(duplicate.title, limits.line)}`, duplicate, 'inBody');
    if ([...parts, text].join('\n\n').length > limits.withDuplicates) break;
    parts.push(text);
    shown += 1;
  }
  return [...parts, countOf(duplicates.length - shown, 'More reports of it that did not fit here')]
    .filter(Boolean)
    .join('\n\n');
}

function reportText(heading: string, { body, suggestion, anchor }: Report, place: 'inline' | 'inBody'): string {
  const parts = [heading];
  if (anchor && place === 'inBody') {
    const lines = anchor.startLine < anchor.endLine ? `${anchor.startLine}-${anchor.endLine}` : anchor.endLine;
    parts.push(codeSpan(`${shorten(anchor.file, limits.line)}:${lines}`));
  }
  parts.push(harmlessMarkdown(body, limits[place]));
  if (suggestion !== undefined) {
    const block = codeBlock(suggestion.replace(/\r?\n$/, ''), place === 'inline' ? 'suggestion' : undefined);
    // Half a replacement would be worse than none.
    if (block.length > limits[place]) parts.push('The suggested replacement is too long to show here.');
    else parts.push(place === 'inline' ? block : `Suggested replacement:\n\n${block}`);
  }
  return parts.filter(Boolean).join('\n\n');
}

function countOf(count: number, what: string): string {
  return count > 0 ? `${what}: ${count}. ` : '';
}
