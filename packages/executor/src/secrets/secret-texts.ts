import { parseEnv } from 'node:util';
import type { Secret } from './secrets.ts';

const secretName = /pass|secret|token|key|credential/i;

/** Such as `test`, `3000`, `production` or a local address. Masking these would garble all other output. */
const plainSetting = /^(.{0,5}|[a-z]{0,11}|(\w+:\/\/)?(localhost|127\.0\.0\.1|0\.0\.0\.0)(:\d+)?\/?)$/s;
const trivial = /^(.{0,3}|true|false|null|\d{1,5})$/is;

/** The texts in a repository's secrets that must not be shown or stored. */
export function secretTexts(secrets: readonly Secret[]): string[] {
  const fields = secrets.flatMap(({ kind, name, value }) => (kind === 'file' ? fieldsIn(value) : [{ name, value }]));
  const texts = fields
    .map(({ name, value }) => ({ text: value.trim(), harmless: secretName.test(name) ? trivial : plainSetting }))
    .filter(({ text, harmless }) => !harmless.test(text));
  return [...new Set(texts.map(({ text }) => text))];
}

/** The fields of a .env, JSON or YAML file, and any line that is one long token, as in a private key. */
function fieldsIn(content: string): { name: string; value: string }[] {
  const pairs = [
    ...Object.entries(parseEnv(content.replace(/^\uFEFF/, ''))),
    ...[...content.matchAll(/"([^"\n]{1,200})"\s*:\s*"((?:[^"\\\n]|\\.)+)"/g)].map((match) => match.slice(1)),
    ...[...content.matchAll(/^[ \t]*([\w.-]+):[ \t]+["']?([^\s"']+)/gm)].map((match) => match.slice(1)),
    ...[...content.matchAll(/^[ \t]*([\w+/.-]{8,}=*)[ \t]*$/gm)].map(([, token]) => ['', token]),
  ];
  return pairs.map(([name = '', value = '']) => ({ name, value }));
}
