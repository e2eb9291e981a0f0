import { outcomeLabels } from '@detent/verdicts';
import { CircleCheck, Flag, Gavel, ListChecks, Signature, ThumbsDown, ThumbsUp } from 'lucide-react';
import { statusLabels } from '~/shared/wording/findings.ts';
import { bullets, type Fields, fieldsOf, paragraphs, textOf } from '../transcript/fields.ts';
import type { CallWords, ToolRows } from './tool-row.ts';

const weighed = ({ title }: { title: string }, { reason }: Fields): Partial<CallWords> => ({
  title,
  prose: textOf(reason),
});

export const reviewRows = {
  add_review_node: {
    icon: Flag,
    verbs: ['Record a finding', 'Recording a finding', 'Recorded a finding'],
    subject: 'title',
    describe({ isNew }, { priority, title, body, anchor }) {
      const { file, startLine } = fieldsOf(anchor);
      return {
        ...(!isNew && { verb: 'Found a known fault' }),
        title: textOf(title),
        prose: paragraphs(`**${priority}: ${title}**`, file && `\`${file}:${startLine}\``, body),
      };
    },
  },
  list_review_nodes: {
    icon: ListChecks,
    verbs: ['List findings', 'Listing findings', 'Listed findings'],
    tally: () => 'listed findings',
    describe({ findings }) {
      const lines = findings.map(
        ({ priority, title, status }) => `${priority}: ${title} (${statusLabels[status].toLowerCase()})`,
      );
      return { prose: bullets(lines) || 'There are none.' };
    },
  },
  confirm_review_node: {
    icon: ThumbsUp,
    verbs: ['Confirm a finding', 'Confirming a finding', 'Confirmed a finding'],
    describe: weighed,
  },
  dispute_review_node: {
    icon: ThumbsDown,
    verbs: ['Dispute a finding', 'Disputing a finding', 'Disputed a finding'],
    describe: (details, input) => ({
      ...weighed(details, input),
      ...(input.duplicateOf && { verb: 'Merged a duplicate into' }),
    }),
  },
  mark_review_node_fixed: {
    icon: CircleCheck,
    verbs: ['Mark a finding fixed', 'Marking a finding fixed', 'Marked a finding fixed'],
    describe: weighed,
  },
  finalize_review: {
    icon: Gavel,
    verbs: ['Finalize the review', 'Finalizing the review', 'Finalized the review'],
    describe: ({ outcome, reasons }, { summary }) => ({
      title: outcomeLabels[outcome],
      prose: paragraphs(summary, bullets(reasons)),
    }),
  },
  sign_off: {
    icon: Signature,
    verbs: ['Sign off', 'Signing off', 'Signed off'],
    describe: ({ summary }) => ({ title: summary, prose: summary }),
  },
} satisfies Partial<ToolRows>;
