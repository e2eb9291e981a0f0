import { availableParallelism, loadavg } from 'node:os';
import type { Problems } from './checks.ts';
import { kinds } from './fault-kinds.ts';
import type { Notes } from './notes.ts';
import type { Options, Struck } from './play.ts';

interface Outcome {
  readonly options: Options;
  readonly notes: Notes;
  readonly struck: readonly Struck[];
  readonly problems: Problems;
  readonly ms: number;
}

export function isLate({ kind, seconds }: Struck): boolean {
  return seconds > kinds[kind].limitSeconds;
}

/** In Markdown, to be pasted into the docs. */
export function report({ options, notes, struck, problems, ms }: Outcome): string {
  const { messages, answers, decisions, commands, orders, pulls } = notes;
  const times = Object.entries(kinds).flatMap(([kind, { limitSeconds }]) => {
    const own = struck.filter((fault) => fault.kind === kind).sort((one, other) => one.seconds - other.seconds);
    const at = (share: number): string => `${own[Math.ceil(own.length * share) - 1]?.seconds.toFixed(1)} s`;
    const cells = [kind, own.length, at(0.5), at(0.95), at(1), `${limitSeconds} s`, own.filter(isLate).length];
    return own.length > 0 ? row(cells) : [];
  });
  return [
    `${struck.length} faults with seed ${options.seed} in ${(ms / 60_000).toFixed(1)} minutes, on Node ${process.versions.node} and ${availableParallelism()} cores with a load average of ${loadavg()[1]?.toFixed(1)}.`,
    `Acknowledged: ${messages.length} messages, ${answers.length} answers and ${decisions.length} decisions. Done: ${commands.length} commands, ${orders.length} orchestrations and ${pulls.length} reviews.`,
    '',
    row(['Fault', 'Count', 'Resumed, median', 'p95', 'Slowest', 'Limit', 'Late']),
    row(Array(7).fill('---')),
    ...times,
    '',
    ...Object.entries(problems).flatMap(([promise, found]) => [
      `- ${promise}: ${found.length === 0 ? 'held' : 'BROKEN'}`,
      ...found.map((problem) => `  - ${problem}`),
    ]),
  ].join('\n');
}

function row(cells: readonly (string | number)[]): string {
  return `| ${cells.join(' | ')} |`;
}
