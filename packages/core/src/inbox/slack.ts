import { excerpt } from '../platform/input/fields.ts';

export interface News {
  /** Our own words. */
  readonly headline: string;
  /** What people or models wrote. */
  readonly lines: readonly string[];
  readonly path: string;
}

/** Escaping makes a text up to five times as long, and a block holds 3,000 characters. */
const maxLineLength = 250;

const escaped = (text: string): string => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');

/** A zero-width space breaks what would be read as a mention, a channel, an address or a Markdown link. */
const defused = (text: string): string => text.replace(/[@#\]]|:(?=\/\/)|(?<=\bwww)\./gi, '$&\u200b');

/** Slack shows `blocks`, and uses `text` in notifications. Services that copy its format often read only `text`. */
export function slackMessage(origin: string, { headline, lines, path }: News): object {
  const link = `<${escaped(origin + path)}|${headline}>`;
  const written = lines.map((line) => escaped(excerpt(line, maxLineLength))).join('\n');
  return {
    text: `${link}\n${defused(written)}`,
    blocks: [
      { type: 'section', text: { type: 'mrkdwn', text: `*${link}*`, verbatim: true } },
      { type: 'section', text: { type: 'plain_text', text: written, emoji: false } },
    ],
    unfurl_links: false,
    unfurl_media: false,
  };
}
