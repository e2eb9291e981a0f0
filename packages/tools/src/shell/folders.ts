import type { Command, SyntaxNode } from 'unbash';
import { typedPath } from './removals.ts';
import { wordOf } from './words.ts';

/** Each folder that the shell could be in. There are several after a `cd` that may have failed. */
export type PossibleFolders = readonly string[];

interface Outcome {
  readonly succeeded: PossibleFolders;
  readonly failed: PossibleFolders;
}

// Past these, a `cd` is not followed.
const maxFolders = 8;
const maxPathLength = 1000;

/**
 * Notes where each command runs, for those that run once and in the order of the text. It leaves out what is in a
 * loop, a pipe, a substitution or the background, and a `cd` that it cannot follow.
 */
export function traceFolders(traced: Map<SyntaxNode, PossibleFolders>, node: SyntaxNode, at: PossibleFolders): Outcome {
  const stays = { succeeded: at, failed: at };
  switch (node.type) {
    case 'Script':
    case 'CompoundList':
      return node.commands.reduce<Outcome>((before, next) => traceFolders(traced, next, either(before)), stays);
    case 'Statement':
      return node.background ? stays : traceFolders(traced, node.command, at);
    case 'Redirected':
      return traceFolders(traced, node.command, at);
    case 'BraceGroup':
      return traceFolders(traced, node.body, at);
    case 'Subshell':
      traceFolders(traced, node.body, at);
      return stays;
    case 'AndOr':
      return node.commands.reduce<Outcome>(
        ({ succeeded, failed }, next, nth) => {
          const isFallback = node.operators[nth - 1] === '||';
          const outcome = traceFolders(traced, next, isFallback ? failed : succeeded);
          return isFallback
            ? { ...outcome, succeeded: union(succeeded, outcome.succeeded) }
            : { ...outcome, failed: union(failed, outcome.failed) };
        },
        { succeeded: at, failed: [] },
      );
    case 'If': {
      if (node.elif.length > 0) return stays;
      const { succeeded, failed } = traceFolders(traced, node.clause, at);
      const otherwise = node.else ? either(traceFolders(traced, node.else, failed)) : failed;
      const afterwards = union(either(traceFolders(traced, node.then, succeeded)), otherwise);
      return { succeeded: afterwards, failed: afterwards };
    }
    case 'Command': {
      const outcome = outcomeOf(node, at);
      if (outcome) traced.set(node, at);
      return outcome ?? stays;
    }
    default:
      return stays;
  }
}

function outcomeOf({ name, args, redirects }: Command, at: PossibleFolders): Outcome | undefined {
  const program = name && wordOf(name).text;
  // With a redirect that fails, or a second argument, `exit` leaves the shell running.
  if (program === 'exit' && redirects.length === 0 && args.length < 2) return { succeeded: [], failed: [] };
  if (program !== 'cd') return { succeeded: at, failed: at };
  const [operand, another] = args;
  const path = operand && !another ? typedPath(wordOf(operand)) : undefined;
  if (!path || path.startsWith('-') || at.length >= maxFolders) return undefined;
  const succeeded = at.map((folder) => (path.startsWith('/') ? path : `${folder}/${path}`));
  return succeeded.some(({ length }) => length > maxPathLength) ? undefined : { succeeded, failed: at };
}

function either({ succeeded, failed }: Outcome): PossibleFolders {
  return union(succeeded, failed);
}

function union(one: PossibleFolders, other: PossibleFolders): PossibleFolders {
  return [...new Set([...one, ...other])];
}
