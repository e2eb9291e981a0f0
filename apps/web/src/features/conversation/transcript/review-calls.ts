import type { ToolName } from '@detent/tools';
import type { Json } from '@detent/transcript';
import { findingStatuses, outcomeLabels, verdictOutcomes } from '@detent/verdicts';
import { statusLabels } from '~/shared/wording/findings.ts';
import { fieldsOf, paragraphs, textOf } from './fields.ts';
import type { CallDescriber } from './ticket-calls.ts';

const bullets = (items: Json | undefined, tell: (item: Json) => string | undefined): string =>
  (Array.isArray(items) ? items : []).map((item) => `- ${tell(item)}`).join('\n');

function listed(finding: Json): string {
  const { priority, title, status } = fieldsOf(finding);
  const known = findingStatuses.find((each) => each === status) ?? 'open';
  return `${priority}: ${title} (${statusLabels[known].toLowerCase()})`;
}

const weighed: CallDescriber = ({ reason }, { title }) => ({ title: textOf(title), prose: textOf(reason) });

/** How the calls that succeeded are told. */
export const reviewCalls: Partial<Record<ToolName, CallDescriber>> = {
  add_review_node({ priority, title, body, anchor }, { note }) {
    const { file, startLine } = fieldsOf(anchor);
    return {
      ...(note && { verb: 'Found a known fault' }),
      title: textOf(title),
      prose: paragraphs(`**${priority}: ${title}**`, file && `\`${file}:${startLine}\``, body),
    };
  },
  list_review_nodes: (_, { findings }) => ({ prose: bullets(findings, listed) || 'There are none.' }),
  confirm_review_node: weighed,
  dispute_review_node: (input, result) => ({
    ...weighed(input, result),
    ...(input.duplicateOf && { verb: 'Merged a duplicate into' }),
  }),
  mark_review_node_fixed: weighed,
  finalize_review({ summary }, { outcome, reasons }) {
    const known = verdictOutcomes.find((each) => each === outcome);
    return { title: known && outcomeLabels[known], prose: paragraphs(summary, bullets(reasons, textOf)) };
  },
  sign_off: ({ summary }) => ({ title: textOf(summary), prose: textOf(summary) }),
  create_pull_request: ({ title, body }, { id, url }) => ({
    title: textOf(title),
    prose: paragraphs(`[Pull request #${id}](${url})`, body),
  }),
};
