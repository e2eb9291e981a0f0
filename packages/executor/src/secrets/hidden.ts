import { setImmediate as letOthersRun } from 'node:timers/promises';
import { Finder, maxLiteralLength } from './finder.ts';
import { type Masker, maskerWith, noMasker } from './masker.ts';
import { addEncoded, addForFiles, addForText, type IsPublic } from './patterns.ts';
import { type Value, valuesOf } from './values.ts';

/** How a set of secrets is recognised. */
export interface Hidden {
  readonly masker: Masker;
  /** Finds what must not be stored. Absent if there is no such thing. */
  readonly inFiles?: () => Promise<Finder>;
}

type Source = Parameters<typeof valuesOf>[0];

const sliceLength = 4096;
/** More than the longest piece, so that every piece lies within one slice. */
const overlap = 64;
const maxBusyMs = 10;

/** `publicAmong` picks the texts that anyone can read anyway. Those are no secret, and masking them would spoil work. */
export async function hide(
  secrets: readonly Source[],
  publicAmong: (texts: string[]) => Promise<string[]> = async () => [],
): Promise<Hidden> {
  const cut = secrets.map((secret) => ({ secret, values: [] as Value[] }));
  const distinct = new Map<string, Value>();
  const texts = new Set<string>();
  for (const each of cut) {
    await inTurns(valuesOf(each.secret), (value) => {
      each.values.push(value);
      distinct.set(JSON.stringify(value), value);
      texts.add(value.text).add(value.before + value.text);
    });
  }
  if (distinct.size === 0) return { masker: noMasker };
  const known = new Set(
    await publicAmong([...texts].filter(({ length }) => length >= 4 && length <= maxLiteralLength)),
  );
  const isPublic: IsPublic = (text) => known.has(text);
  const length = secrets.reduce((sum, { value }) => sum + value.length, 0);

  async function build(add: (finder: Finder, value: Value, isPublic: IsPublic) => void): Promise<Finder> {
    const finder = new Finder(length);
    await inTurns(inSlices(distinct.values()), (value) => add(finder, value, isPublic));
    return finder;
  }

  const forText = await build(addForText);
  // Nobody reads base64 or hex, so all of a secret is hidden there, with its names and its shortest values.
  const whole = cut.filter(
    ({ secret, values }) => secret.value.length >= 12 && values.some(({ text }) => !isPublic(text)),
  );
  await inTurns(
    whole.flatMap(({ secret }) => slicesOf(secret.value)),
    (slice) => addEncoded(forText, slice, 12),
  );
  let forFiles: Promise<Finder> | undefined;
  return { masker: maskerWith(forText), inFiles: () => (forFiles ??= build(addForFiles)) };
}

/** For a program's variables or a request's headers. */
export async function maskerOf(variables: Readonly<Record<string, string>>): Promise<Masker> {
  return (await hide(Object.entries(variables).map(([name, value]) => ({ kind: 'variable', name, value })))).masker;
}

function* inSlices(values: Iterable<Value>): Generator<Value> {
  for (const value of values) for (const text of slicesOf(value.text)) yield { ...value, text };
}

function slicesOf(text: string): string[] {
  const count = Math.ceil(text.length / sliceLength);
  return Array.from({ length: count }, (_, at) =>
    text.slice(Math.max(0, at * sliceLength - overlap), (at + 1) * sliceLength),
  );
}

/** The largest secrets take a while, and must not hold up the worker. */
async function inTurns<Item>(items: Iterable<Item>, work: (item: Item) => void): Promise<void> {
  let busySince = performance.now();
  for (const item of items) {
    work(item);
    if (performance.now() - busySince < maxBusyMs) continue;
    await letOthersRun();
    busySince = performance.now();
  }
}
