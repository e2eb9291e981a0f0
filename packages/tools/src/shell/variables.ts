import type { Assignment, CommandArgument, SyntaxNode, WordPart } from 'unbash';
import { isLiteral, joinWords, literal, type Word, wordOf, wordOfPart } from './words.ts';

/** The plain values that a command line has given its own variables so far. A loop's variable has several. */
export type Variables = Map<string, readonly string[]>;

// Past these, a value stays unknown. They keep a short line from growing without end.
const maxRounds = 10;
const maxValueLength = 500;
const maxUses = 20;

/** Call it for each node, in the order of the text. */
export function noteVariable(variables: Variables, node: SyntaxNode): void {
  if (node.type === 'For') {
    const words = (node.wordlist ?? []).slice(0, maxRounds).map(wordOf);
    variables.set(
      node.name.value,
      words.filter(isLiteral).flatMap(({ text }) => unlessLong(text)),
    );
  } else if (node.type === 'Assignment') {
    variables.set(node.name, assignedBy(node, variables));
  }
}

/** An array's elements are joined by spaces. */
function assignedBy({ name, value, append }: Assignment, variables: Variables): string[] {
  const nodes = value.type === 'ArrayValue' ? value.elements : [value];
  const [words = nodes.map(wordOf)] = withValues(nodes, variables);
  if (!words.every(isLiteral)) return [];
  const before = (append && variables.get(name)?.slice(0, 1)) || [];
  const added = words.map(({ text }) => text).join(' ');
  return unlessLong([...before, added].join(value.type === 'ArrayValue' ? ' ' : ''));
}

function unlessLong(value: string): string[] {
  return value.length > maxValueLength ? [] : [value];
}

/** The words with those values filled in, once for each round of a loop. None if they use no such variable. */
export function withValues(nodes: readonly CommandArgument[], variables: Variables): Word[][] {
  const parts = nodes.flatMap((node) => (node.type === 'Word' ? (node.parts ?? []) : [])).flatMap(unquoted);
  const uses = parts.map((part) => valuesOf(part, variables).length).filter((count) => count > 0);
  const rounds = uses.length > maxUses ? 0 : Math.max(0, ...uses);
  return Array.from({ length: rounds }, (_, round) => nodes.flatMap((node) => expand(node, variables, round)));
}

function expand(node: CommandArgument, variables: Variables, round: number): Word[] {
  if (node.type !== 'Word' || !node.parts) return [wordOf(node)];
  const parts = node.parts.flatMap(unquoted);
  const word = joinWords(
    parts.map((part) => {
      const values = valuesOf(part, variables);
      const value = values[round] ?? values.at(-1);
      return value === undefined ? wordOfPart(part) : literal(value);
    }),
  );
  const isQuoted = node.parts.some(({ type }) => type.endsWith('Quoted'));
  const splits = isLiteral(word) && (!isQuoted || node.text.includes('[@]'));
  return splits ? (word.text.match(/\S+/g) ?? []).map(literal) : [word];
}

function unquoted(part: WordPart): readonly WordPart[] {
  return part.type === 'DoubleQuoted' ? part.parts : [part];
}

/** Of `$F`, `${F}` and `${F[@]}`. */
function valuesOf({ type, text }: WordPart, variables: Variables): readonly string[] {
  const isVariable = type === 'SimpleExpansion' || type === 'ParameterExpansion';
  const name = isVariable && /^\$\{?(\w+)(?:\[[@*]\])?\}?$/.exec(text)?.[1];
  return (name && variables.get(name)) || [];
}
