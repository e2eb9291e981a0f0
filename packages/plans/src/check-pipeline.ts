import type { PipelineNode } from './pipeline.ts';
import { type GraphStep, type Placement, placeStep, type StepSpace } from './placement.ts';

/** Those of the agents, spaces and tickets that a pipeline names which its workspace has. */
export interface References {
  readonly agents: readonly { readonly id: string }[];
  readonly spaces: readonly (StepSpace & { readonly isArchived: boolean })[];
  readonly tickets: readonly { readonly id: string; readonly followsRun: boolean }[];
}

export interface CheckedStep {
  readonly node: PipelineNode;
  /** As it will be if every step completes. */
  readonly placement: Placement;
  /** Sentences that name the step. */
  readonly problems: readonly string[];
}

/** The extras that each body reads. */
export const extrasOfBody = {
  'create-space': ['mode', 'ticketId'],
  agent: ['prompt', 'agentId', 'spaceId', 'mode', 'ticketId'],
  command: ['command', 'spaceId', 'mode'],
  merge: ['spaceId'],
} as const satisfies Record<PipelineNode['body'], readonly string[]>;

/** Never a mistake: a mode that does not apply is ignored, and so is any wish for other autonomy or rules. */
const ignoredExtras = ['mode', 'autonomy', 'rules'];

/** The ids to look up for `checkPipeline`. */
export function namedIds(nodes: readonly PipelineNode[]): Record<keyof References, string[]> {
  const idsIn = (extra: 'agentId' | 'spaceId' | 'ticketId'): string[] => [
    ...new Set(nodes.flatMap(({ extras }) => extras[extra] ?? [])),
  ];
  return { agents: idsIn('agentId'), spaces: idsIn('spaceId'), tickets: idsIn('ticketId') };
}

/** Where each step of a graph without cycles will work, and what would keep it from doing what it says. */
export function checkPipeline(nodes: readonly PipelineNode[], references: References): CheckedStep[] {
  const placements = new Map<string, Placement>();
  const stepOf = (node: PipelineNode): GraphStep & PipelineNode => ({
    ...node,
    title: node.title ?? node.key,
    status: 'completed',
    space: spaceOf(node, placements.get(node.key)),
  });

  function placementOf(node: PipelineNode): Placement {
    const known = placements.get(node.key);
    if (known) return known;
    for (const other of nodes.filter(({ key }) => node.dependsOn.includes(key))) placementOf(other);
    const named = references.spaces.find(({ id }) => id === node.extras.spaceId);
    const placement = placeStep(stepOf(node), named, nodes.map(stepOf));
    placements.set(node.key, placement);
    return placement;
  }

  return nodes.map((node) => {
    const placement = placementOf(node);
    const mistakes = [...unknownExtras(node), ...badReferences(node, references), ...nothingToMerge(node, placement)];
    return { node, placement, problems: mistakes.map((mistake) => `Step "${node.key}" ${mistake}`) };
  });
}

function spaceOf({ key }: PipelineNode, placement: Placement | undefined): StepSpace | undefined {
  if (placement?.kind === 'open') return { id: `opened by ${key}`, mode: placement.mode, isOfRun: true };
  return placement?.kind === 'join' ? placement.space : undefined;
}

function unknownExtras({ body, extras }: PipelineNode): string[] {
  const read: readonly string[] = extrasOfBody[body];
  return Object.keys(extras)
    .filter((name) => !read.includes(name) && !ignoredExtras.includes(name))
    .map((name) => `has extras.${name}, which “${body}” does not read. It reads: ${read.join(', ')}.`);
}

function badReferences({ body, extras }: PipelineNode, { agents, spaces, tickets }: References): string[] {
  const { agentId, spaceId, ticketId } = extras;
  const space = spaces.find(({ id }) => id === spaceId);
  const ticket = tickets.find(({ id }) => id === ticketId);
  return [
    agentId &&
      !agents.some(({ id }) => id === agentId) &&
      'names an agent that does not exist. Correct extras.agentId, or leave it out for the default agent.',
    // For an agent, such an id is as good as none, as it is wherever a turn is dispatched.
    spaceId && !space && body !== 'agent' && 'names a space that does not exist. Correct extras.spaceId.',
    space?.isArchived && body !== 'merge' && 'names a space that is archived. Reopen it, or correct extras.spaceId.',
    ticketId && !ticket && 'names a ticket that does not exist. Correct extras.ticketId.',
    ticket?.followsRun && 'names a ticket that an orchestration works on. Choose another for extras.ticketId.',
  ].filter((mistake) => typeof mistake === 'string');
}

function nothingToMerge({ body, extras }: PipelineNode, placement: Placement): string[] {
  return body === 'merge' && !extras.spaceId && placement.kind === 'branch' && placement.sources.length === 0
    ? ['has no space to merge. Make it depend on a step that works in one, or set extras.spaceId.']
    : [];
}
