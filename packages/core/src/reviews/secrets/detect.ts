import { createHmac } from 'node:crypto';
import { lintSource } from '@secretlint/core';
import { secretLintProfiler } from '@secretlint/profiler';
import { rules as recommended } from '@secretlint/secretlint-rule-preset-recommend';
import type { Services } from '../../platform/services.ts';

export interface Secret {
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
  'Stripe key': /\b[sr]k_live_[A-Za-z0-9]{20,250}/g,
  'Google API key': /\bAIza[\w-]{35}(?![\w-])/g,
  'GitLab token': /\bglpat-[\w-]{20,250}/g,
  'Detent token': /\bdtk_[0-9a-f]{48}\b/g,
};

export async function detectSecrets(content: string, path = 'text'): Promise<Secret[]> {
  // The extension is passed for JSON alone: given .p12, a rule would read that path from the disk.
  const source = { content, filePath: path, ext: path.endsWith('.json') ? '.json' : '', contentType: 'text' } as const;
  const { messages } = await lintSource({ source, options: { config: { rules }, noPhysicFilePath: true } });
  const linted = messages
    .filter(({ messageId }) => messageId !== 'AWSAccountID')
    .map(({ ruleId, data, range, loc }) => ({
      kind: kinds[ruleId.replace('@secretlint/secretlint-rule-', '')] ?? 'Secret',
      // A range can stop short of the value that it is about.
      value:
        (Object.values(data ?? {}).find((told) => typeof told === 'string' && told && content.includes(told)) as
          | string
          | undefined) ?? content.slice(...range),
      startLine: loc.start.line,
      endLine: loc.end.line,
    }));
  const matched = content
    .split('\n')
    .flatMap((line, at) =>
      Object.entries(more).flatMap(([kind, pattern]) =>
        (line.match(pattern) ?? []).map((value) => ({ kind, value, startLine: at + 1, endLine: at + 1 })),
      ),
    );
  return [...linted, ...matched];
}

/** Tells a secret again without holding it. Keyed, so that it cannot be tried against guesses. */
export function fingerprintOf({ vault }: Services, value: string): string {
  return createHmac('sha256', vault.derive('secret fingerprints')).update(value).digest('hex');
}
