import type { Act, CommandForm } from '@detent/modes';
import { type Command, forEachChild, parse, type Redirection, type SyntaxNode } from 'unbash';
import { lookUp } from './effects.ts';
import { type PossibleFolders, traceFolders } from './folders.ts';
import { formsOfCommand } from './forms.ts';
import { normalise, unwrap } from './programs.ts';
import { RemovalTracker, type Surroundings, surroundingsWithin } from './removal-tracker.ts';
import { noteVariable, type Variables, withValues } from './variables.ts';
import { isLiteral, joinParts, literal, type Word, wordOf } from './words.ts';
import { isOutside, locate, type PathSegments, worktreeSegments, writeTargets } from './writes.ts';

/** Levels of syntax, wrappers and quoted scripts together. Real commands stay far below it. */
const maxDepth = 100;
/** Each is compared with each rule, and nothing else runs meanwhile. */
const maxActs = 1000;
/** In all. Each level of nesting reads its own again. */
const maxWords = 10_000;
const maxCharacters = 1_000_000;
/** Of substitutions and here-documents, for each of which the parser may read the rest of the text again. */
const maxOpenings = 2000;
/** How far back in a pipe a rule such as `curl | sh` looks. */
const maxFeeders = 20;

interface ScanState {
  readonly acts: Act[];
  readonly worktree: readonly string[];
  readonly variables: Variables;
  readonly folders: Map<SyntaxNode, PossibleFolders>;
  readonly removals: RemovalTracker;
  cwd: PathSegments;
  words: number;
  characters: number;
}

/** The text that a node's positions refer to, how deep it lies, and the commands that pipe into it. */
interface Position {
  readonly source: string;
  readonly depth: number;
  readonly fedBy: readonly CommandForm[];
}

/**
 * What a shell command would do, as far as reading it can tell: one act for each command in it, and one if it writes
 * outside the worktree, whose absolute path is `root`. This decides what to ask about; the sandbox is the guarantee.
 */
export function commandActs(command: string, root?: string): Act[] {
  const worktree = worktreeSegments(root);
  const scan: ScanState = {
    acts: [],
    worktree,
    variables: new Map(),
    folders: new Map(),
    removals: new RemovalTracker(command),
    cwd: worktree,
    words: 0,
    characters: 0,
  };
  try {
    visitScript(scan, { source: command, depth: 0, fedBy: [] }, ['.']);
  } catch {
    // It is past a limit, or nested so deeply that the parser's own stack overflows.
    return [{ effects: ['processSpawn'], unresolved: command, isTooLarge: true }];
  }
  // Bash itself is a process, even where the text is only a comment or a redirect.
  const spawns = scan.acts.some(({ effects }) => effects.includes('processSpawn'));
  return spawns ? scan.acts : [{ effects: ['processSpawn'] }, ...scan.acts];
}

function visitScript(scan: ScanState, at: Position, folders: PossibleFolders | undefined): void {
  requireParsable(at.source);
  const script = parse(at.source);
  if (folders) traceFolders(scan.folders, script, folders);
  visit(scan, script, at);
}

/** Counted in the text, quotes or not, because it is parsing that would take the time. */
function requireParsable(source: string): void {
  let openings = 0;
  let depth = 0;
  for (const [sign] of source.matchAll(/\$\(|<<|\)/g)) {
    if (sign === ')') depth = Math.max(0, depth - 1);
    else openings++;
    if (sign === '$(') depth++;
    if (openings > maxOpenings || depth > maxDepth) throw new RangeError('The command is too large to parse.');
  }
}

function visit(scan: ScanState, node: SyntaxNode, outer: Position): void {
  // Escaped backticks are parsed from a decoded copy.
  const at = { ...outer, source: (node.type === 'Script' && node.source) || outer.source, depth: outer.depth + 1 };
  const text = at.source.slice(node.pos, node.end);
  if (node.type === 'Script') scan.characters += text.length;
  requireWithinLimits(scan, at.depth);
  noteVariable(scan.variables, node);
  if (node.type === 'Function') scan.removals.loseTrack();
  if (isBroken(node)) giveUp(scan, { text: text || at.source });
  if (node.type === 'Redirect' && node.target && node.operator.includes('>')) {
    const target = wordOf(node.target);
    if (node.operator !== '>&' || !/^[\d-]+$/.test(target.text)) noteWrites(scan, [target]);
  }

  const { cwd, acts } = scan;
  const start = acts.length;
  const feeders = (): CommandForm[] =>
    [...at.fedBy, ...acts.slice(Math.max(start, acts.length - maxFeeders)).flatMap(({ forms = [] }) => forms)].slice(
      -maxFeeders,
    );
  forEachChild(node, (child) => visit(scan, child, node.type === 'Pipeline' ? { ...at, fedBy: feeders() } : at));
  if (node.type === 'Subshell' || node.type === 'Script') scan.cwd = cwd;
  if (node.type === 'Command' && node.name) {
    const typed = [node.name, ...node.args];
    const origin = { text, input: inputOf(node), fedBy: feeders(), surroundings: { folders: scan.folders.get(node) } };
    // A variable may have changed in a way that was not seen, so its value is a further reading, never the only one.
    for (const words of [typed.map(wordOf), ...withValues(typed, scan.variables)]) {
      scan.cwd = cwd;
      readCommand(scan, words, origin, at.depth);
    }
  }
}

function requireWithinLimits({ acts, words, characters }: ScanState, depth: number): void {
  if (depth > maxDepth || acts.length > maxActs || words > maxWords || characters > maxCharacters) {
    throw new RangeError('The command is too large to read.');
  }
}

function isBroken(node: SyntaxNode): boolean {
  if (node.type === 'Script') return Boolean(node.errors?.length);
  return 'script' in node && node.script === undefined;
}

/** The command as it was written, and what is on its input where the command itself gives that. */
interface Origin extends Pick<Act, 'forms' | 'fedBy'> {
  readonly text: string;
  readonly input?: Word | { readonly file: Word };
  readonly surroundings?: Surroundings;
}

function readCommand(scan: ScanState, typed: readonly Word[], outer: Origin, depth: number): void {
  const words = normalise(typed);
  const [program, operand] = words;
  if (!program) return;
  scan.words += words.length;
  for (const { text } of words) scan.characters += text.length;
  requireWithinLimits(scan, depth);
  const { fedBy, surroundings = {} } = outer;
  const forms = formsOfCommand(typed, scan, fileOnInput(outer));
  const origin = { ...outer, forms, surroundings: surroundingsWithin(words, surroundings) };
  if (!isLiteral(program)) {
    giveUp(scan, origin);
    return;
  }

  const { inner, transparent } = unwrap(words);
  const before = scan.acts.length;
  const { effects, certain } = lookUp(words);
  const removes = scan.removals.read(words, surroundings);
  const act = {
    effects,
    words: words.map(({ text }) => text),
    forms,
    fedBy,
    ...(removes && effects.includes('fileDelete') && { removes }),
    ...(certain ? {} : { unresolved: origin.text }),
  };
  if (!transparent) scan.acts.push(act);
  noteWrites(scan, writeTargets(words));
  if (program.text === 'cd' || program.text === 'pushd') scan.cwd = changeFolder(scan.cwd, operand);
  if (program.text === 'popd') scan.cwd = undefined;

  for (const next of inner) {
    if (next === 'input') readText(scan, origin.input, origin, depth + 1);
    else if ('script' in next) readText(scan, next.script, origin, depth + 1);
    else readCommand(scan, next.command, origin, depth + 1);
  }
  if (scan.acts.length === before) scan.acts.push(act);
}

/** As in `sh < deploy.sh` and `cat deploy.sh | sh`. */
function fileOnInput({ input, fedBy }: Origin): Word | undefined {
  if (input) return 'file' in input ? input.file : undefined;
  const [program, ...args] = fedBy?.at(-1)?.words ?? [];
  const file = args.at(-1);
  return program?.text === 'cat' && file ? literal(file.text) : undefined;
}

function readText(scan: ScanState, script: Origin['input'], origin: Origin, depth: number): void {
  if (script && 'file' in script) return;
  const { fedBy = [], surroundings } = origin;
  if (script && isLiteral(script)) visitScript(scan, { source: script.text, depth, fedBy }, surroundings?.folders);
  else giveUp(scan, origin);
}

function changeFolder(cwd: PathSegments, operand: Word = literal('~')): PathSegments {
  return operand.text.startsWith('-') ? undefined : locate(operand, cwd);
}

function inputOf({ redirects }: Command): Origin['input'] {
  const isInput = ({ operator, descriptor }: Redirection): boolean => operator.startsWith('<') && !descriptor;
  const input = redirects.findLast(isInput);
  if (input?.type === 'HereDoc') return input.body.parts ? joinParts(input.body.parts) : literal(input.body.text);
  if (!input?.target) return undefined;
  const target = wordOf(input.target);
  if (input.type === 'HereString') return target;
  return input.operator === '<' && isLiteral(target) ? { file: target } : undefined;
}

function noteWrites({ acts, cwd, worktree }: ScanState, targets: readonly Word[]): void {
  if (!targets.some((target) => isOutside(locate(target, cwd), worktree))) return;
  acts.push({ effects: ['fileWriteOutsideWorktree'] });
}

function giveUp({ acts, removals }: ScanState, { text, forms, fedBy }: Origin): void {
  removals.loseTrack();
  const isRepeat = acts.at(-1)?.unresolved === text && acts.at(-1)?.forms === forms;
  if (!isRepeat) acts.push({ effects: ['processSpawn'], unresolved: text, forms, fedBy });
}
