import { frozenProblems, orchestrationInput, type Proposal, proposalProblems } from '@detent/plans';
import type { z } from 'zod';

export interface Problem {
  readonly text: string;
  /** The path of the field at fault, with a key in place of each index, such as `tickets.api.title`. */
  readonly field?: string;
  /** The ticket that has that field. */
  readonly node?: string;
}

const fieldNames: Partial<Record<string, string>> = {
  maxCostUsd: 'cost ceiling',
  maxTokens: 'token ceiling',
  agentId: 'agent',
  tickets: 'number of nodes',
  roles: 'number of roles',
};

export function fieldName(field: string): string {
  return fieldNames[field] ?? field;
}

/** What is wrong with single fields, by the schema that the server uses. */
export function fieldProblems(draft: Proposal): Problem[] {
  return (orchestrationInput.safeParse(draft).error?.issues ?? []).map((issue) => {
    const [part, at] = issue.path;
    const list = part === 'tickets' || part === 'roles' ? draft[part] : [];
    const key = typeof at === 'number' ? list[at]?.key : undefined;
    const name = String(issue.path.at(-1));
    return {
      text: `The ${part === 'roles' && key ? 'role’s ' : ''}${fieldName(name)} ${complaint(issue)}.`,
      field: (key ? issue.path.with(1, key) : issue.path).join('.'),
      node: part === 'tickets' ? key : undefined,
    };
  });
}

function complaint(issue: z.core.$ZodIssue): string {
  if (issue.code === 'too_small') return issue.origin === 'string' ? 'cannot be empty' : 'must be more than zero';
  if (issue.code !== 'too_big') return 'must be a whole number';
  return `can be at most ${issue.maximum.toLocaleString('en')}${issue.origin === 'string' ? ' characters' : ''}`;
}

/** Cycles, and changes to approved work: the server's own checks, made to speak of titles in place of keys. */
export function shapeProblems(draft: Proposal, saved: Proposal, approved: readonly string[]): string[] {
  const ticket = namer([...saved.tickets, ...draft.tickets]);
  const role = namer([...saved.roles, ...draft.roles]);
  const named = (proposal: Proposal): Proposal => ({
    ...proposal,
    roles: proposal.roles.map((one) => ({ ...one, key: role(one.key) })),
    synthesis: { ...proposal.synthesis, role: role(proposal.synthesis.role) },
    tickets: proposal.tickets.map((one) => ({
      ...one,
      key: ticket(one.key),
      role: role(one.role),
      parent: one.parent && ticket(one.parent),
      dependsOn: one.dependsOn.map(ticket),
    })),
  });
  const invalid = proposalProblems(named(draft));
  if (invalid.length > 0 || approved.length === 0) return invalid;
  return frozenProblems(named(saved), named(draft), approved.map(ticket));
}

/** Gives each key its last title, numbered where titles repeat. */
function namer(items: readonly { key: string; title: string }[]): (key: string) => string {
  const names = new Map<string, string>();
  const taken = new Set<string>();
  for (const [key, title] of new Map(items.map((item) => [item.key, item.title || 'Untitled']))) {
    let name = title;
    for (let nth = 2; taken.has(name); nth++) name = `${title} (${nth})`;
    taken.add(name);
    names.set(key, name);
  }
  return (key) => names.get(key) ?? key;
}
