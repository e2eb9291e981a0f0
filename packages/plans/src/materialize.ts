import { type Feedback, feedbackForBuilder } from './feedback.ts';
import { leafGraph, withAncestors } from './graph.ts';
import { isDefaultRole, type Proposal } from './proposal.ts';

/** All that an approval brings into being. It names things by key, and ids are given when it is stored. */
export interface Work {
  readonly project: { readonly name: string };
  readonly hires: { readonly role: string; readonly name: string; readonly instructions: string }[];
  /** The parent of them all, which gets the result. */
  readonly root: { readonly title: string; readonly description: string };
  readonly tickets: {
    readonly key: string;
    readonly parent: string | null;
    readonly title: string;
    readonly description: string;
  }[];
  readonly steps: WorkStep[];
}

export interface WorkStep {
  readonly key: string;
  readonly title: string;
  readonly body: 'ticket' | 'synthesis';
  readonly dependsOn: string[];
  readonly role: string;
  /** Null for the root. */
  readonly ticket: string | null;
  readonly prompt: string;
}

const maxTitle = 120;

/**
 * The work for the approved leaves, which are closed under their dependencies. More leaves only ever add to it.
 * Synthesis comes once no more can follow. Feedback on a node goes to the leaves under it, and all of it to synthesis.
 */
export function materialize(
  proposal: Proposal,
  approved: readonly string[],
  isFinal: boolean,
  feedback: readonly Feedback[] = [],
): Work {
  const graph = leafGraph(proposal.tickets);
  const included = withAncestors(proposal.tickets, approved);
  const tickets = proposal.tickets.filter(({ key }) => included.has(key));
  const plan = outline(proposal);
  const known = new Set(proposal.tickets.map(({ key }) => key));
  const steps: WorkStep[] = tickets.flatMap(({ key, title, role }) => {
    const dependsOn = graph.get(key);
    if (!dependsOn) return [];
    const above = withAncestors(proposal.tickets, [key]);
    const own = feedback.filter(({ nodeKey }) => nodeKey === null || above.has(nodeKey) || !known.has(nodeKey));
    const prompt = paragraphs(plan, feedbackForBuilder(proposal, own));
    return [{ key, title, body: 'ticket', dependsOn, role, ticket: key, prompt }];
  });
  if (isFinal) steps.push(synthesisStep(proposal, steps, feedback));

  const working = new Set(steps.map(({ role }) => role));
  const name = headline(proposal.goal);
  return {
    project: { name },
    hires: proposal.roles
      .filter((role) => working.has(role.key) && !role.agentId && !isDefaultRole(role))
      .map(({ key, title, instructions }) => ({ role: key, name: handle(title), instructions })),
    root: { title: name, description: proposal.goal },
    tickets: tickets.map(({ key, parent = null, title, description }) => ({ key, parent, title, description })),
    steps,
  };
}

function synthesisStep(proposal: Proposal, steps: readonly WorkStep[], feedback: readonly Feedback[]): WorkStep {
  const { tickets, synthesis } = proposal;
  let key = 'synthesis';
  while (tickets.some((ticket) => ticket.key === key)) key += '+';
  const dependsOn = steps.map((step) => step.key);
  const prompt = paragraphs(synthesis.instructions, feedbackForBuilder(proposal, feedback));
  return { key, title: 'Synthesis', body: 'synthesis', dependsOn, role: synthesis.role, ticket: null, prompt };
}

function paragraphs(...texts: string[]): string {
  return texts.filter(Boolean).join('\n\n');
}

/** Titles alone: every agent gets this, and has the descriptions as tickets. */
function outline({ goal, tickets }: Proposal): string {
  const lines = tickets.map(({ key, title, parent }) => `- ${key}: ${title}${parent ? ` (part of ${parent})` : ''}`);
  return [`Goal: ${goal}`, ...lines].join('\n');
}

/** A goal's first line, short enough for a name. */
export function headline(goal: string): string {
  const characters = [...goal.split('\n', 1).join().trim()];
  return characters.length > maxTitle ? `${characters.slice(0, maxTitle - 1).join('')}…` : characters.join('');
}

/** A name that can follow an `@`. */
function handle(title: string): string {
  const words = title.match(/[\p{L}\p{N}]+/gu) ?? ['Agent'];
  return [...words.join('-')].slice(0, 32).join('');
}
