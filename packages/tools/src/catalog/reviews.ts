import { findingInput, findingStatuses, priorities, reasonInput, verdictOutcomes } from '@detent/verdicts';
import { z } from 'zod';
import { argument, defineTool, withoutNul } from '../tool.ts';

const records = { tier: 'write', existsIn: 'review' } as const;
const id = argument.trim().min(1);
const opinion = z.object({ id, reason: reasonInput.describe('What you read that shows it, with file and line') });
const weighed = z.object({ title: z.string() });

export const reviewTools = [
  defineTool({
    ...records,
    name: 'add_review_node',
    description:
      'Record one finding. P0 blocks the release, P1 must be fixed before merging, P2 is worth fixing, P3 is nice to have. ' +
      'If it is refused, mend it and send it again under the same title.',
    input: findingInput,
    details: z.object({ isNew: z.boolean() }),
  }),
  defineTool({
    name: 'list_review_nodes',
    tier: 'read',
    existsIn: 'review',
    description: 'List the findings of this review, with who confirmed or disputed them.',
    input: z.object({ offset: z.int().min(0).default(0).describe('Findings to skip, to read on') }),
    details: z.object({
      findings: z.array(z.object({ priority: z.enum(priorities), title: z.string(), status: z.enum(findingStatuses) })),
    }),
  }),
  defineTool({
    ...records,
    name: 'confirm_review_node',
    description: "Confirm someone else's finding, once you have seen in the code that it is true.",
    input: opinion,
    details: weighed,
  }),
  defineTool({
    ...records,
    name: 'dispute_review_node',
    description: "Dispute someone else's finding, or merge it into another that reports the same fault.",
    input: opinion.extend({ duplicateOf: id.optional().describe('The finding to keep. It cannot be the milder one') }),
    details: weighed,
  }),
  defineTool({
    ...records,
    name: 'mark_review_node_fixed',
    description: 'Mark a finding as fixed by a later push.',
    input: opinion,
    details: weighed,
  }),
  defineTool({
    ...records,
    name: 'finalize_review',
    description: 'Publish the findings and the verdict in Detent. The verdict is computed, not chosen.',
    input: z.object({ summary: withoutNul.trim().max(10_000).optional() }),
    details: z.object({ outcome: z.enum(verdictOutcomes), reasons: z.array(z.string()) }),
  }),
] as const;

export const signOff = defineTool({
  name: 'sign_off',
  tier: 'write',
  existsIn: 'reviewer-step',
  description:
    'Say that you have reviewed all that you were given, and recorded every finding. It approves nothing. Call it last, and then end your turn.',
  input: z.object({ summary: withoutNul.trim().min(1).max(5000).describe('What you checked, and what you could not') }),
  details: z.object({ summary: z.string() }),
});
