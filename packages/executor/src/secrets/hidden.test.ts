import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { plainText } from '../output/filters.ts';
import { hide } from './hidden.ts';
import { spansIn } from './masker.ts';

const file = (value) => ({ kind: 'file', name: 'secret', value });
const variable = (name, value) => ({ kind: 'variable', name, value });
const through = (filter, pieces) => pieces.map((piece) => filter(piece, false)).join('') + filter('', true);
const fold = (text, width) => text.replace(new RegExp(`.{${width}}`, 'gu'), '$&\n');
const base64 = (text) => Buffer.from(text).toString('base64');
const madeUp = (seed, length) => createHash('shake256', { outputLength: length }).update(seed).digest('base64');
const xml = (text) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');

async function using(secrets, base = '') {
  const { masker, inFiles } = await hide(secrets, async (texts) => texts.filter((text) => base.includes(text)));
  const stored = async (text) => (await spansIn(await inFiles(), text)).map((span) => text.slice(...span));
  return { ...masker, stored };
}

const formats = {
  '.env': (pw) => `# Local\nNODE_ENV=production\nPW=${pw}\nPORT=3000\n`,
  '.env with a BOM and CRLF': (pw) => `\uFEFFexport DB_PASSWORD='${pw}' # ask Ops\r\nDEBUG=true\r\n`,
  '.netrc': (pw) => `machine git.corp.test login deploy password ${pw.includes(' ') ? `"${pw}"` : pw}\n`,
  '.netrc on several lines': (pw) =>
    `machine git.corp.test\n  login deploy\n  password ${pw.includes(' ') ? `"${pw}"` : pw}\n`,
  '.pgpass': (pw) => `localhost:5432:shop:deploy:${pw.replace(/[:\\]/g, '\\$&')}\n`,
  '.npmrc': (pw) => `always-auth=true\n//packages.corp.test/:_authToken=${pw}\n`,
  'settings.xml': (pw) =>
    `<?xml version="1.0"?>\n<settings><server>\n<id>corp</id><password>${xml(pw)}</password>\n</server></settings>`,
  'XML attributes': (pw) => `<config><db user="deploy" password="${xml(pw).replaceAll('"', '&quot;')}"/></config>`,
  TOML: (pw) => `[registries.corp]\ntoken = ${JSON.stringify(pw)}\n`,
  INI: (pw) => `; Made up\n[default]\nsecret_access_key = ${pw}\n`,
  JSON: (pw) => JSON.stringify({ db: { port: 5432, password: pw, ssl: true } }),
  YAML: (pw) => `db:\n  password: ${JSON.stringify(pw)}\n  pool: 5\n`,
  'a YAML block': (pw) => `password: |\n  ${pw}\n`,
  properties: (pw) => `db.password:${pw.replaceAll(' ', '\\ ').replaceAll(':', '\\:')}\n`,
  'a URL': (pw) => `DATABASE_URL=postgres://deploy:${encodeURIComponent(pw)}@db.corp.test:5432/shop\n`,
  PHP: (pw) => `<?php\ndefine('DB_PASSWORD', '${pw}');\n`,
  CDATA: (pw) => `<server><password><![CDATA[${pw}]]></password></server>`,
  'a connection string': (pw) => `DB=Server=db;Password=${pw};Pooling=true`,
  'redis.conf': (pw) => `port 6379\nrequirepass ${pw.includes(' ') ? `"${pw}"` : pw}\n`,
  'a bare file': (pw) => `${pw}\n`,
};
const passwords = [
  'hunter',
  'swordfish',
  'Abc123#def456',
  'two words',
  'p@$$w"0rd&<x>',
  'пароль-ключ',
  madeUp('a', 24),
];

describe.each(Object.keys(formats))('a password in %s', (format) => {
  test.each(passwords)('%s is hidden in the file, by itself and encoded, and is not stored', async (password) => {
    const content = formats[format](password);
    const { mask, stored } = await using([file(content)]);
    for (const word of password.match(/[\p{L}\d]{3,}/gu)) expect(mask(content)).not.toContain(word);
    expect(mask(`Login with ${password} failed`)).toBe('Login with [secret] failed');
    expect(mask(JSON.stringify({ password }))).toBe('{"password":"[secret]"}');
    expect(mask(Buffer.from(password).toString('hex'))).toBe('[secret]');
    for (const user of ['a', 'ab', 'abc']) expect(mask(`Basic ${base64(`${user}:${password}`)}`)).toContain('[secret]');
    expect(mask(fold(base64(content), 76)).replaceAll('[secret]', '')).not.toMatch(/\w{4}/);
    expect(await stored(content)).not.toEqual([]);
    expect(await stored(`value = ${password}\n`)).toEqual([password]);
  });
});

const key = `-----BEGIN PRIVATE KEY-----\n${fold(madeUp('key', 150), 64)}\n-----END PRIVATE KEY-----`;
const token = 'tok_9fQ2xLm7Zp4Kd8Rw1Vb6';
const some = [
  variable('KEY', key),
  variable('TOKEN', token),
  variable('PW', 'Abc123#def456'),
  variable('OTHER', 'swordfish'),
  variable('PLAIN', 'test-secret-key'),
  file('PHRASE="first of two\nlast one here"\nSIGNING_MODE=Qrs789#tuv012'),
  file('alice,aardvark\nbob pelican'),
  file(`# OLD_PASSWORD=letmein\n# was ${madeUp('old', 18)}\nAUTH=${base64('deploy:opensesame')}`),
];

test.each([
  ['head -c', token.slice(0, 10), '[secret]'],
  ['cut', `<${token.slice(7, 17)}>`, '<[secret]>'],
  ['grep -o', 'Abc123\ndef456\n', '[secret]\n[secret]\n'],
  ['fold', fold('swordfish!', 5), '[secret]\n[secret]!\n'],
  ['colours in a log', 'a \x1b[31mswo\x1b[mrdfish', 'a \x1b[31m[secret]'],
  ['a progress line', `1% ${token.slice(0, 12)}\r2% ${token}\r`, '1% [secret]\r2% [secret]\r'],
  ['a shell’s quoting', 'PW=Abc123\\#def456', 'PW=[secret]'],
  ['a host’s name', `${token.toLowerCase()}.example.com`, '[secret].example.com'],
  ['od', [...Buffer.from('swordfish')].map((byte) => byte.toString(16)).join(' '), '[secret]'],
  ['a comment', `letmein ${madeUp('old', 18)}`, '[secret] [secret]'],
  ['a table without names', 'An aardvark, a pelican', 'An [secret], a [secret]'],
  ['a key of common words', 'Sent test-secret-key', 'Sent [secret]'],
  ['a line of a quoted value', 'last one here', '[secret]'],
  ['a password under a setting’s name', 'Qrs789#tuv012', '[secret]'],
  ['base64 -d', 'opensesame', '[secret]'],
])('%s shows nothing', async (_shape, output, shown) => {
  const { mask, stream } = await using(some);
  expect(mask(output)).toBe(shown);
  expect(through(stream(), output.match(/[^\r\n][\r\n]*/g))).toBe(shown);
});

test('a key of several lines is hidden when they are sorted or escaped, and line numbers stay', async () => {
  const { mask } = await using(some);
  const sorted = mask(`KEY=${key}`.split('\n').sort().join('\n'));
  expect(sorted.split('\n').filter((line) => !line.includes('-----'))).toEqual(Array(4).fill('[secret]'));
  expect(mask(JSON.stringify(key)).replace(/\[secret]|BEGIN|PRIVATE/g, '')).not.toMatch(/\w{4}/);
});

const settings = [
  file(`# Settings for the staging server. Never commit this file.
NODE_ENV=production
PORT=3000 # behind the proxy
DEBUG=true
HOST=localhost
APP_NAME=checkout
AWS_REGION=us-east-1
BASE_URL=http://localhost:3000/api
JWT_SECRET=development-secret-change-in-production
DATABASE_URL=postgres://postgres:postgres@localhost:5432/shop
DB_PASSWORD=hunter
AUTH_PROVIDER=github
MAX_TOKENS=4096
QUEUE=orders`),
  file(`<settings xmlns="http://maven.apache.org/SETTINGS/1.0.0">\n<!-- Credentials\n for releases -->
<servers><server><id>corp</id><username>deploy</username><password>my-password-123</password></server></servers></settings>`),
  variable('JWT', `${base64('{"alg":"HS256","typ":"JWT"}')}.eyJ${madeUp('claims', 30)}`),
];

test('ordinary output and source are left as they are', async () => {
  const { mask, stored } = await using(settings);
  const text = `> NODE_ENV=production PORT=3000 DEBUG=true HOST=localhost node server.js
The development server listens on http://localhost:3000/api, behind the proxy. Never commit this file in production.
git checkout staging # us-east-1, postgres://localhost:5432, 3000 passed
const provider = "github", maxTokens = 4096
const password = process.env.DB_PASSWORD ?? headhunter(hunters, secret); // Credentials for releases of the shop
<settings xmlns="http://maven.apache.org/SETTINGS/1.0.0"><servers><server><password></password></server></servers>\n`;
  expect(mask(text)).toBe(text);
  const generated = `const hunter = find("orders"); { "hunter": "^1.0.0" } the hunter is here, ${base64('{"alg":"HS256","typ":"JWT"}')}.eyJzdWIi`;
  expect(await stored(text + generated)).toEqual([]);
});

test('what the base holds is no secret, unless it follows a password’s name that the base lacks', async () => {
  const { mask, stored } = await using([file('API_KEY=your-key-here\nPW=hunter')], 'API_KEY=your-key-here, a hunter');
  expect(mask('API_KEY=your-key-here\nPW=hunter\nhunter\n')).toBe('API_KEY=your-key-here\nPW=[secret]\nhunter\n');
  expect(await stored('API_KEY=your-key-here\n')).toEqual([]);
});

test('a real key is masked even if the base holds it, and is left in the files that have it', async () => {
  const { mask, stored } = await using([variable('TOKEN', token)], `const token = "${token}";`);
  expect(mask(`Sent ${token}`)).toBe('Sent [secret]');
  expect(await stored(`const token = "${token}";`)).toEqual([]);
});

test('live output is held back only where a secret could begin', async () => {
  const { stream } = await using([variable('KEY', token)]);
  expect([stream()('Building…\n', false), stream()('Using tok_9f', false)]).toEqual(['Building…\n', 'Using ']);
});

test('a secret is hidden wherever a long text is cut into slices', async () => {
  const { mask, maskLarge } = await using(some);
  const text = `${'.'.repeat(2 ** 16 - 5)}${token}.`;
  expect([mask(text), await maskLarge(text)]).toEqual(Array(2).fill(text.replace(token, '[secret]')));
});

describe('whatever the format and however the output arrives', () => {
  const options = { seed: 12, numRuns: 150 };
  const password = fc.tuple(fc.nat(), fc.integer({ min: 12, max: 90 })).map(([seed, size]) => madeUp(`${seed}`, size));
  const noise = fc.string({ unit: fc.constantFrom(...'ab=:"\' <>/#,;{}[]|\n\t'), maxLength: 12 });
  const cuts = fc.array(fc.integer({ min: 1, max: 40 }), { minLength: 1 });
  const inPieces = (text, sizes) => {
    const pieces = [];
    for (let at = 0; at < text.length; at += pieces.at(-1).length)
      pieces.push(text.substr(at, sizes[pieces.length % sizes.length]));
    return pieces;
  };

  test('no long piece of a secret is shown', () =>
    fc.assert(
      fc.asyncProperty(
        noise,
        password,
        noise,
        fc.integer({ min: 4, max: 99 }),
        cuts,
        async (before, pw, after, width, sizes) => {
          const content = `${before} ${pw} ${after}`;
          const [clean, mask] = [plainText(), (await using([file(content)])).stream()];
          const output =
            fold(`${content}\n${pw.slice(0, 5)}\x1b[1m${pw.slice(5)}\n${pw.slice(3)}`, width * 10) +
            fold(`\n${pw}`, width);
          const shown = through(
            (piece, isLast) => mask(clean(piece, isLast), isLast),
            inPieces(output, sizes),
          ).replaceAll('\n', '');
          for (let at = 0; at + 12 <= pw.length; at++) expect(shown).not.toContain(pw.slice(at, at + 12));
        },
      ),
      options,
    ));

  test('other text is neither changed nor taken for a secret', () =>
    fc.assert(
      fc.asyncProperty(
        fc.constantFrom(...Object.values(formats)),
        password,
        fc.lorem({ maxCount: 50 }),
        cuts,
        async (format, pw, words, sizes) => {
          const { stream, stored } = await using([file(format(pw))]);
          const text = `${words} 🔑 ${madeUp(words, 300)}\n`;
          expect(through(stream(), inPieces(text, sizes))).toBe(text);
          expect(await stored(text)).toEqual([]);
        },
      ),
      options,
    ));
});
