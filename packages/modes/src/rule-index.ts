import type { Act, Rule } from './guard.ts';
import type { CommandForm } from './prefix.ts';

// A line can hold a thousand commands and a workspace thousands of rules, so a command is compared only with the rules
// that name its program, and the comparisons that are left are counted before they are made.

/** Words of rules times words of commands. This many take about a tenth of a second. */
const maxComparisons = 3_000_000;
/** Comparing a long word costs as much as comparing one word for each this many characters. */
const charactersPerWord = 32;

interface Group {
  readonly rules: { readonly rule: Rule; readonly position: number }[];
  size: number;
}

type GroupKey = `${'effect' | 'program'} ${string}` | 'host' | 'any prefix' | 'any program';

interface Index {
  readonly groups: Map<GroupKey, Group>;
  /** Apart from the groups, because a key would be a copy of the line, which may be very long. */
  readonly lines: Map<string | undefined, Group>;
}

const indexes = new WeakMap<readonly Rule[], Index>();
const formSizes = new WeakMap<CommandForm, number>();

/** Each rule that could be about this act, and perhaps others, in their order. */
export function candidateRules(rules: readonly Rule[], act: Act): Rule[] {
  const found = groupsFor(rules, act).flatMap((group) => group.rules);
  return [...new Set(found.sort((one, other) => one.position - other.position).map(({ rule }) => rule))];
}

/** The acts, or one that stands for them all where comparing them with these rules would hold up other work. */
export function checkableActs(rules: readonly Rule[], acts: readonly Act[]): readonly Act[] {
  const comparisons = sum(acts, (act) => {
    const size = 1 + sum([...(act.forms ?? []), ...(act.fedBy ?? [])], sizeOf);
    return size * sum(groupsFor(rules, act), (group) => group.size);
  });
  if (comparisons <= maxComparisons) return acts;
  const effects = [...new Set(acts.flatMap((act) => act.effects))];
  return [{ effects, unresolved: acts[0]?.line ?? acts[0]?.sameAs, isTooLarge: true }];
}

function groupsFor(rules: readonly Rule[], act: Act): Group[] {
  const { groups, lines } = indexOf(rules);
  const keys = new Set<GroupKey>(act.effects.map((effect) => `effect ${effect}` as const));
  if (act.host) keys.add('host');
  for (const form of act.forms ?? []) {
    keys.add(form.program.startsWith === undefined ? 'any program' : 'any prefix');
    for (const name of programNames(form)) keys.add(`program ${name}`);
  }
  return [...[...keys].map((key) => groups.get(key)), lines.get(act.line ?? act.sameAs)].flatMap(
    (group) => group ?? [],
  );
}

function indexOf(rules: readonly Rule[]): Index {
  const known = indexes.get(rules);
  if (known) return known;
  const index: Index = { groups: new Map(), lines: new Map() };
  for (const [position, rule] of rules.entries()) {
    const add = <Key>(groups: Map<Key, Group>, key: Key): void => {
      const group = groups.get(key) ?? { rules: [], size: 0 };
      group.rules.push({ rule, position });
      group.size += 1 + sum(rule.pattern ?? [], sizeOf);
      groups.set(key, group);
    };
    if ('line' in rule.subject) add(index.lines, rule.subject.line);
    else for (const key of keysOf(rule)) add(index.groups, key);
  }
  indexes.set(rules, index);
  return index;
}

function keysOf({ subject, pattern }: Rule): GroupKey[] {
  if ('effect' in subject) return [`effect ${subject.effect}`];
  if ('host' in subject) return ['host'];
  const last = pattern?.at(-1);
  const names = last ? programNames(last) : [];
  return ['any prefix', ...names.map((name) => (name.includes('*') ? 'any program' : (`program ${name}` as const)))];
}

function programNames({ program, words = [] }: CommandForm): string[] {
  return [...new Set([...program.spellings, ...words.slice(0, 1).map(({ text }) => text)])];
}

function sizeOf(form: CommandForm): number {
  const size =
    formSizes.get(form) ??
    sum(
      [...form.options, ...[form.program, ...form.operands].flatMap(({ spellings }) => spellings)],
      (text) => 1 + text.length / charactersPerWord,
    );
  formSizes.set(form, size);
  return size;
}

function sum<Item>(items: readonly Item[], measure: (item: Item) => number): number {
  return items.reduce((total, item) => total + measure(item), 0);
}
