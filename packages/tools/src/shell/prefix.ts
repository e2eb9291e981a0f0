import { type CommandForm, type Decision, isPinned, profiles } from '@detent/modes';
import { type Command, parse, type SyntaxNode } from 'unbash';
import { formOfPrefix } from './forms.ts';
import { normalise, unwrap } from './programs.ts';
import { literal, type Word, wordOf } from './words.ts';

export type ParsedPrefix =
  | {
      /** As they were typed, so that parsing them again gives the same. */
      readonly words: string[];
      readonly pattern: CommandForm[];
    }
  | { readonly problem: string };

/** Reads a rule's prefix as the shell would, or says why no command could match it. */
export function parsePrefix(typed: string, decision: Decision): ParsedPrefix {
  const commands = commandsIn(typed);
  if (typeof commands === 'string') return { problem: commands };
  if (commands.length > 1 && decision === 'allow') {
    return { problem: 'Each command of a pipe is allowed by itself. Add one rule for each.' };
  }

  const pattern: CommandForm[] = [];
  for (const [at, command] of commands.entries()) {
    const words = wordsOf(command);
    const problem = syntaxProblem(command) ?? programProblem(normalise(words), at > 0);
    if (problem) return { problem };
    pattern.push(formOfPrefix(words));
  }
  const sources = commands.map(({ name, args }) => [name, ...args].flatMap((word) => word?.text ?? []));
  return { words: sources.flatMap((source, at) => (at > 0 ? ['|', ...source] : source)), pattern };
}

/** The one command, or those of the one pipe. Otherwise the problem. */
function commandsIn(typed: string): Command[] | string {
  const { commands: statements, errors } = parse(typed);
  if (errors?.length) return 'This is not a command that the shell can read. Check its quotes and brackets.';
  const [statement, another] = statements;
  if (!statement) return 'Enter the first words of a command, such as “git push”.';
  const { command } = statement;
  const stages: readonly SyntaxNode[] = command.type === 'Pipeline' ? command.commands : [command];
  const commands = stages.filter((stage) => stage.type === 'Command');
  if (command.type === 'Pipeline' && command.prefixes.length > 0) return seenThrough;
  return another || commands.length === 0 || commands.length < stages.length
    ? 'The commands of a line are judged one by one. Add one rule for each.'
    : commands;
}

/** A `*` at the end says only that more may follow, as it may after any prefix. */
function wordsOf({ name, args }: Command): Word[] {
  const words = [...(name ? [name] : []), ...args].map((node) => literal(wordOf(node).text));
  while (words.at(-1)?.text === '*') words.pop();
  return words;
}

function syntaxProblem({ name, args, prefix, redirects }: Command): string | undefined {
  if (redirects.length > 0) {
    return 'Rules do not see redirections. Leave it out, or add a rule on writing outside the worktree.';
  }
  if (prefix.length > 0) return 'Rules do not see the variables that are set before a command. Start with the program.';
  const hasBraces = [name, ...args].some(
    (word) => word?.type === 'Word' && word.parts?.some(({ type }) => type === 'BraceExpansion'),
  );
  return hasBraces ? 'Braces are not expanded in a rule. Add one rule for each alternative.' : undefined;
}

const seenThrough = 'Rules see the command that this one runs, not this one. Name that command.';
const programName = /^(\[|[\p{L}\p{N}_./~:*][\p{L}\p{N}_./@+:*-]*|[./~$].*\/.*)$/u;

function programProblem(words: readonly Word[], isPipedInto: boolean): string | undefined {
  const name = words[0]?.text;
  if (name === undefined || name === 'shell')
    return 'Name a program. To cover every command, choose the class “Running commands”.';
  if (Object.values(profiles).some((profile) => isPinned(profile, name)))
    return `${name} is always allowed, and no rule changes that.`;
  if (!programName.test(name)) return `“${name}” is not the name of a program. Start with one, as in “git push”.`;
  const { inner, transparent } = unwrap(words);
  // A shell that reads its script from the pipe is all that the guard can see there.
  if (isPipedInto && transparent && inner.every((next) => next === 'input')) return undefined;
  const isWrapper =
    transparent || [['x'], ['x', 'x']].some((more) => unwrap([...words, ...more.map(literal)]).transparent);
  return isWrapper ? seenThrough : undefined;
}
