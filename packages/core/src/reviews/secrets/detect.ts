import { setImmediate as yieldToOthers } from 'node:timers/promises';
import { lintSource } from '@secretlint/core';
import { secretLintProfiler } from '@secretlint/profiler';
import { rules as recommended } from '@secretlint/secretlint-rule-preset-recommend';

interface Secret {
  /** What it is, in words. */
  readonly kind: string;
  readonly value: string;
  /** Counted from 1, in the text that was searched. */
  readonly startLine: number;
  readonly endLine: number;
}

// The profiler is always on, and keeps each mark for the life of the process.
secretLintProfiler.mark = () => undefined;

/** Without the filter for comments, with which a change could switch its own scan off. */
const rules = recommended
  .filter(({ meta }) => !meta.id.endsWith('filter-comments'))
  .map((rule) => ({ id: rule.meta.id, rule, options: { enableIDScanRule: true } }));

const kinds: Record<string, string> = {
  aws: 'AWS key',
  gcp: 'Google Cloud key',
  privatekey: 'Private key',
  npm: 'npm token',
  basicauth: 'Password in an address',
  slack: 'Slack token',
  sendgrid: 'SendGrid key',
  shopify: 'Shopify key',
  github: 'GitHub token',
  openai: 'OpenAI key',
  anthropic: 'Anthropic key',
  linear: 'Linear token',
  '1password': '1Password token',
  'database-connection-string': 'Database password',
};

/** Common keys for which secretlint has no rule. */
const more = {
  // Its own rule misses the one key in 32 that ends with a sign.
  'AWS key': /(?<=secret_?access_?key["']? {0,9}(?::|=>?) {0,9}["']?)[a-z0-9/+]{39}[/+](?![\w/+=])/gi,
  'Stripe key': /\b[sr]k_live_[A-Za-z0-9]{20,250}/g,
  'Google API key': /\bAIza[\w-]{35}(?![\w-])/g,
  'GitLab token': /\bglpat-[\w-]{20,250}/g,
  'Detent token': /\bdtk_[0-9a-f]{48}\b/g,
};

/**
 * The rules slow down with the square of their hits, so text is searched a stretch at a time. Each is read with enough
 * on both sides to hold the longest private key.
 */
const stretch = { own: 16_000, before: 500, after: 8000 };

type Match = Pick<Secret, 'kind' | 'value'> & { readonly start: number; readonly end: number };

export async function detectSecrets(content: string, path = 'text'): Promise<Secret[]> {
  const secrets: Secret[] = [];
  let line = 1;
  let counted = 0;
  for (let from = 0; from < content.length; from += stretch.own) {
    const offset = Math.max(0, from - stretch.before);
    const text = content.slice(offset, from + stretch.own + stretch.after);
    const matches = [...(await linted(text, path)), ...matched(text)].sort((one, other) => one.start - other.start);
    for (const { kind, value, start, end } of matches) {
      if (offset + start < from || offset + start >= from + stretch.own) continue;
      line += lineBreaksIn(content.slice(counted, offset + start));
      counted = offset + start;
      secrets.push({ kind, value, startLine: line, endLine: line + lineBreaksIn(text.slice(start, end).trimEnd()) });
    }
    // A large change must not hold up the turns that share this process.
    await yieldToOthers();
  }
  return secrets;
}

async function linted(content: string, filePath: string): Promise<Match[]> {
  // The extension is passed for JSON alone: given .p12, a rule would read that path from the disk.
  const source = { content, filePath, ext: filePath.endsWith('.json') ? '.json' : '', contentType: 'text' } as const;
  const { messages } = await lintSource({ source, options: { config: { rules }, noPhysicFilePath: true } });
  return messages
    .filter(({ messageId }) => messageId !== 'AWSAccountID')
    .map(({ ruleId, data = {}, range: [start, end] }) => {
      // A range can stop short of the value that it is about.
      const named = Object.values(data).find(
        (told) => typeof told === 'string' && told && content.includes(told, start),
      );
      const kind = kinds[ruleId.replace('@secretlint/secretlint-rule-', '')] ?? 'Secret';
      return { kind, value: String(named ?? content.slice(start, end)), start, end };
    });
}

function matched(text: string): Match[] {
  return Object.entries(more).flatMap(([kind, pattern]) =>
    [...text.matchAll(pattern)].map(({ 0: value, index }) => ({
      kind,
      value,
      start: index,
      end: index + value.length,
    })),
  );
}

function lineBreaksIn(text: string): number {
  return text.split('\n').length - 1;
}
