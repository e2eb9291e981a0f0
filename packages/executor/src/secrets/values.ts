import type { Secret } from './secrets.ts';
import { unescaped } from './spellings.ts';
import {
  isAddress,
  isKey,
  isOrdinary,
  isPlain,
  looksRandom,
  namesCredential,
  namesSetting,
  namesThing,
  wordsOf,
} from './words.ts';

/** A stretch of a secret that may be printed by itself. Values overlap: a URL is one, and so is its password. */
export interface Value {
  readonly text: string;
  /** What leads up to it on its line, such as `PASSWORD=`. */
  readonly before: string;
  /** A `token` is a part that is no plain word, and a `fragment` is one that is. */
  readonly role: 'credential' | 'other' | 'token' | 'fragment';
}

interface Field {
  readonly text: string;
  readonly name: string;
  readonly before: string;
  readonly isComment?: boolean;
}

const maxBefore = 32;
const quoted = String.raw`"(?:[^"\\]|\\.)*"|'[^']*'`;
const filler = /(?:[\s{}[\],]|(?:-|export)\s)*/y;
const markupFiller = /(?:\s|[/?]?>|<\/[\w.:-]{1,64}>)*/y;
const tag = /<\??(?<name>[A-Za-z][\w.:-]{0,63})(?=[\s/>?]|$)/y;
const label =
  /(?<quote>["']?)(?<name>(?:\/\/[^\s=]{1,200}\/:|@[\w-]{1,64}:|xmlns:|xsi:)?[A-Za-z_][\w.-]{0,99})\k<quote>\s*(?:=(?!=)|:(?=[\s"']|$)|(?<=["']):)\s*/y;
const wholeString = new RegExp(String.raw`(?:${quoted})(?=\s*(?:$|[,;}\]#]|[/?]?>|[\w:]+=))`, 'y');
const namedInside =
  /(?<![\w.-])([\w.-]{2,64})(["']?\s*(?:=>|[=:])\s*|["'],\s*(?=["'])|\s+)(?=("[^"]{1,200}"|'[^']{1,200}'|(?:\\ |\S){1,200}))/g;

/**
 * Cuts a secret into values, with no knowledge of its format. Only what looks like a name, a comment or a plain setting
 * is left out, so whatever has a shape that is not known here is a value.
 */
export function* valuesOf({ kind, name, value }: Pick<Secret, 'kind' | 'name' | 'value'>): Generator<Value> {
  const content = value.trim();
  const ownName = kind === 'variable' ? name : '';
  const isOneLine = !/[\r\n]/.test(content);
  const isWhole = kind === 'variable' && isOneLine && !/^[{[]\s*["{]/.test(content);
  const fields = isWhole ? [{ text: content, name, before: `${name}=` }] : fieldsOf(content, ownName);
  for (const field of fields) for (const found of valuesIn(field, isOneLine)) if (found.text !== '') yield found;
}

function* fieldsOf(content: string, ownName: string): Generator<Field> {
  const uncommented = content
    .replace(/<!--([\s\S]*?)(?:-->|$)/g, (_, words) => `\n${words.replace(/^/gm, '# ')}\n`)
    .replace(/<!\[CDATA\[(.{0,4096}?)\]\]>/g, (_, words) => words.replaceAll('<', '&lt;'));
  const isMarkup = /^<[?!\w]/.test(content) && content.endsWith('>');
  let name = ownName;
  for (const line of uncommented.split(/[\r\n]+/)) {
    const comment = /^\s*(?:[#;]+|\/\/|!)\s|^\s*[#;](?=[\w.]+\s*=)/.exec(line);
    const isHeading = /^\[+[A-Za-z][\w .-]*\]+\s*$/.test(line) && !wordsOf(line).some(looksRandom);
    // An indented line or an item of a list belongs to the name above it.
    if (!isMarkup && !/^(\s|- )/.test(line)) name = ownName;
    if (comment) yield commentOf(line.slice(comment[0].length));
    else if (!isHeading) name = yield* fieldsOfLine(line, name, isMarkup);
  }
}

/** Reads names and values in turn. Returns the last name on the line. */
function* fieldsOfLine(line: string, inherited: string, isMarkup: boolean): Generator<Field, string> {
  let [at, name, namedAt] = [0, inherited, 0];
  const peek = (pattern: RegExp): RegExpExecArray | null => Object.assign(pattern, { lastIndex: at }).exec(line);
  let isAfterName = false;
  /** After a name in quotes, more names may follow on the line. */
  let isInObject = false;
  while (at < line.length) {
    const opensObject = isAfterName && peek(/[{[]/y) && (isInObject || !namesCredential(name));
    if (opensObject) isAfterName = false;
    if (!isAfterName) at += peek(isMarkup ? markupFiller : filler)?.[0].length ?? 0;

    const mayBeLabel: boolean = !isAfterName && !(isMarkup && line[at - 1] === '>');
    const named: RegExpExecArray | null = (isMarkup && peek(tag)) || (mayBeLabel ? peek(label) : null);
    if (named && !wordsOf(named[0]).some((word) => word.length >= 7 && looksRandom(word))) {
      [name, namedAt] = [named.groups?.name ?? '', at];
      isAfterName = !named[0].startsWith('<');
      isInObject = Boolean(named.groups?.quote);
      at += named[0].length;
      continue;
    }

    const string = peek(wholeString)?.[0];
    const before = line.slice(Math.max(namedAt, at - maxBefore), string ? at + 1 : at).trimStart();
    const bare = isInObject ? /.[^,}\]]*/sy : /.+/sy;
    const raw = string ?? peek(isMarkup ? /.[^<]*/sy : bare)?.[0] ?? '';
    yield* string ? [{ text: raw.slice(1, -1), name, before }] : withRemark({ text: raw.trim(), name, before });
    // The first or the last line of a string that spans several.
    if (/^["'][^"']+$|^[^"']+["']$/.test(raw.trim())) yield { text: raw.replace(/["']/, '').trim(), name, before: '' };
    at += raw.length;
    isAfterName = false;
  }
  return name;
}

/** A # after a space may start a comment, or belong to a password. */
function withRemark(field: Field): Field[] {
  const { text, name } = field;
  const start = text.search(/^#\s|\s#/);
  if (start < 0) return [field];
  const parts = [{ ...field, text: text.slice(0, start).trim() }, commentOf(text.slice(start))];
  return namesCredential(name) && start > 0 ? [field, ...parts] : parts;
}

function commentOf(text: string): Field {
  return { text: text.trim(), name: '', before: '', isComment: true };
}

function* valuesIn(field: Field, isOnlyLine: boolean): Generator<Value> {
  const { name, before, isComment } = field;
  const scheme = /^(bearer|basic|token) +(?=\S+$)/i.exec(field.text)?.[0] ?? '';
  const text = field.text.slice(scheme.length);
  const inside = [...credentialsIn(text, field)];
  yield* inside;
  if (isComment || (namesSetting(name) && !looksRandom(text) && !/\w[!#$%^]\w/.test(text))) {
    const keys = text
      .split(/[\s=:"']+/)
      .flatMap((chunk) => (chunk.startsWith('//') ? chunk.split(/[/?&]/) : chunk))
      .filter((chunk) => chunk.length >= 12 && wordsOf(chunk).some(looksRandom));
    return yield* keys.map((key): Value => ({ text: key, before: '', role: 'token' }));
  }
  const isCredential = namesCredential(name) || (name === '' && isKey(text));
  if (
    isCredential ? /^(true|false|null|[|>][+-]?)$/i.test(text) : isOrdinary(text) || (namesThing(name) && isPlain(text))
  )
    return;
  yield { text, before: before + scheme, role: isCredential ? 'credential' : 'other' };

  if (name === '' && !isCredential && inside.length === 0 && !isAddress(text)) yield* lastFieldsOf(text, isOnlyLine);
  if (!isKey(text)) yield* partsOf(text);
  const decoded = /^[\w+/-]{8,}={0,2}$/.test(text) ? Buffer.from(text, 'base64').toString('latin1').trim() : '';
  if (/^[ -~]{6,}$/.test(decoded)) yield* valuesIn({ text: decoded, name: '', before: '' }, true);
}

/** Where nothing has a name, as in .pgpass or a file with one key, the password comes last. */
function* lastFieldsOf(line: string, isOnlyLine: boolean): Generator<Value> {
  const after = (separator: RegExp): Omit<Value, 'role'> => {
    const text = line.split(separator).at(-1) ?? '';
    return { text, before: line.slice(0, line.length - text.length).slice(-maxBefore) };
  };
  const field = after(/(?<!\\)[:\t]/);
  if (field.before || isOnlyLine || !line.includes(' ')) yield { ...field, role: 'credential' };
  const word = after(/[ ,|;]/);
  if (word.before && wordsOf(line).length <= 8 && !isOrdinary(word.before)) yield { ...word, role: 'other' };
}

/** The password of a URL, and whatever follows a word such as `password`. */
function* credentialsIn(text: string, { name: outerName, isComment }: Field): Generator<Value> {
  for (const [, before = '', password = ''] of text.matchAll(/(:\/\/[^\s:/@]{0,64}:)([^\s]{1,200})@/g))
    yield { text: password, before, role: 'credential' };
  for (const { 0: before, 1: name = '', 2: separator = '', 3: raw = '', index } of text.matchAll(namedInside)) {
    const isSpaced = separator.trim() === '';
    const isLast = index + before.length + raw.length === text.length;
    const mayBeSentence = isComment || (outerName !== '' && !name.startsWith('--'));
    if (!namesCredential(name) || (isSpaced && (mayBeSentence || isOrdinary(raw)))) continue;
    if (isComment && !isLast && isPlain(raw)) continue;
    const toSemicolon = /^[^;]{1,200}(?=;)/.exec(text.slice(index + before.length))?.[0] ?? raw;
    const readings = /^(["']).*\1$/.test(raw) ? [raw.slice(1, -1)] : [raw, raw.split(/[;&,}]/)[0] ?? '', toSemicolon];
    for (const reading of new Set(readings)) yield { text: reading, before, role: 'credential' };
  }
}

/** What `cut`, `awk` or `grep -o` would make of a value. */
function* partsOf(text: string): Generator<Value> {
  // A URL's host must stay legible, or nobody could be asked to allow it.
  const chunks = text.split(/[\s:;,@/=&?"'|]+/).filter((chunk) => !isAddress(chunk));
  const isProse = text.split(/\s+/).length > 8;
  for (const part of new Set([...chunks, ...unescaped(text).flatMap(wordsOf)])) {
    if (part === text || part.length < 4 || isOrdinary(part)) continue;
    const isToken = part.length >= 6 && wordsOf(part).some((word) => looksRandom(word) || /\d\D|\D\d/.test(word));
    if (isToken || !isProse) yield { text: part, before: '', role: isToken ? 'token' : 'fragment' };
  }
}
