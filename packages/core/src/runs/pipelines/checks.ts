import { type Queryable, spaces, tickets } from '@detent/db';
import { type CheckedStep, checkPipeline, maxNodes, namedIds, type PipelineNode, type References } from '@detent/plans';
import { and, eq, inArray, isNotNull } from 'drizzle-orm';
import { z } from 'zod';
import { Refusal } from '../../platform/errors.ts';
import { id, isId, workspaceInput } from '../../platform/input/fields.ts';
import { presentAgents } from '../../workspaces/agents.ts';

const ids = z.array(id).max(maxNodes).default([]);

export const referencesInput = workspaceInput.extend({ agents: ids, spaces: ids, tickets: ids });

const maxProblems = 20;

/** The editor asks for these too, so that it finds what saving would. */
export async function findReferences(
  db: Queryable,
  { workspaceId, ...named }: z.output<typeof referencesInput>,
): Promise<References> {
  const agents = await presentAgents(db, workspaceId);
  return {
    agents: agents.filter((agent) => named.agents.includes(agent.id)).map((agent) => ({ id: agent.id })),
    spaces: await db
      .select({ id: spaces.id, mode: spaces.mode, isArchived: isNotNull(spaces.archivedAt).mapWith(Boolean) })
      .from(spaces)
      .where(and(eq(spaces.workspaceId, workspaceId), inArray(spaces.id, named.spaces.filter(isId)))),
    tickets: await db
      .select({ id: tickets.id, followsRun: isNotNull(tickets.runId).mapWith(Boolean) })
      .from(tickets)
      .where(and(eq(tickets.workspaceId, workspaceId), inArray(tickets.id, named.tickets.filter(isId)))),
  };
}

/** Checked on saving, and again before a run, since what a step names may have gone by then. */
export async function requireSoundPipeline(
  db: Queryable,
  workspaceId: string,
  nodes: readonly PipelineNode[],
): Promise<CheckedStep[]> {
  const checked = checkPipeline(nodes, await findReferences(db, { workspaceId, ...namedIds(nodes) }));
  const problems = checked.flatMap((step) => step.problems);
  if (problems.length > 0) throw new Refusal('BAD_REQUEST', problems.slice(0, maxProblems).join('\n'));
  return checked;
}

/** Refuses a run on `repo`, or on none, that one of its steps could only fail in. */
export function requireFit(checked: readonly CheckedStep[], repo: { checkCommand: string | null } | null): void {
  for (const { node, placement } of checked) {
    const { key, body, extras } = node;
    const isInNamedSpace = placement.kind === 'join' && placement.space.id === extras.spaceId;
    if (body !== 'merge' && (body !== 'command' || isInNamedSpace)) continue;
    if (!repo) throw new Refusal('BAD_REQUEST', `Step "${key}" works on files. Choose a repository.`);
    if (body === 'command' && !extras.command && !repo.checkCommand) {
      throw new Refusal(
        'BAD_REQUEST',
        `Step "${key}" has no extras.command, and this repository has no check command. Set one of the two.`,
      );
    }
  }
}
