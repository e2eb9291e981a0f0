import { z } from 'zod';
import { dependsOn, key, maxNodes, prose, title } from './fields.ts';
import { graphProblems } from './graph.ts';

/** The bodies that people can put in a pipeline. Orchestrations and reviews have more of their own. */
export const pipelineBodies = ['create-space', 'agent', 'command', 'merge'] as const;
export type StepBody = (typeof pipelineBodies)[number] | 'ticket' | 'synthesis' | ReviewBody;
export type ReviewBody = 'check-out' | 'reviewer' | 'peer' | 'checks' | 'finalize';

/** `checkPipeline` says which of them a body does not read. */
const extras = z
  .object({
    prompt: prose.optional(),
    command: prose.optional(),
    agentId: key.optional(),
    spaceId: key.optional(),
    ticketId: key.optional(),
  })
  .catchall(z.json())
  .refine((given) => JSON.stringify(given).length <= 100_000, "A step's extras can be 100,000 characters at most.");

const fields = {
  key,
  title: title.optional(),
  body: z.enum(pipelineBodies),
  dependsOn,
  extras: extras.default({}),
  /** Further attempts after one that fails. */
  retries: z.int().min(0).max(10).default(0),
  /** Whether its dependents start even though it failed. */
  continueOnFail: z.boolean().default(false),
};

/** Strict, because a misspelt "dependsOn" that was dropped would change the order of the work. */
const node = z.strictObject(fields, {
  error(issue) {
    if (issue.code !== 'unrecognized_keys') return undefined;
    const step = typeof issue.input?.key === 'string' ? `Step "${issue.input.key}"` : 'A step';
    return `${step} has the unknown field "${issue.keys.join('", "')}". The fields are: ${Object.keys(fields).join(', ')}.`;
  },
});

export const pipelineNodes = z
  .array(node)
  .min(1, 'A pipeline needs a step.')
  .max(maxNodes, `A pipeline can have ${maxNodes} steps at most.`)
  .superRefine((nodes, issues) => {
    for (const problem of nodes.length > maxNodes ? [] : graphProblems(nodes).slice(0, 20)) issues.addIssue(problem);
  });

export type PipelineNode = z.output<typeof node>;
export type Extras = PipelineNode['extras'];

const pinnable = ['chat', 'review', 'plan'] as const;
export type PinnedMode = (typeof pinnable)[number];

/** The mode of a space that a step opens. Only an exact name counts: anything else is ignored, without an error. */
export function pinnedMode(given: Extras, bodyDefault: PinnedMode): PinnedMode {
  return pinnable.find((mode) => mode === given.mode) ?? bodyDefault;
}
