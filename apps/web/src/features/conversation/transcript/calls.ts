import type { ToolName } from '@detent/tools';
import type { Call, Json, Result } from '@detent/transcript';
import { capitalize } from '~/shared/wording/capitalize.ts';
import { count } from '~/shared/wording/count.ts';
import { type Fields, fieldsOf, parseFields, textOf } from './fields.ts';
import type { CallState } from './items.ts';
import { reviewCalls } from './review-calls.ts';
import { ticketCalls } from './ticket-calls.ts';

interface Wording {
  /** Before it has succeeded, while it runs, and afterwards. */
  readonly verbs: readonly [string, string, string];
  /** The argument that says what it is about. */
  readonly subject?: string;
  /** For research, which folds: how to tell of a number of such calls. */
  readonly tally?: (calls: number) => string;
}

const times = (calls: number): string => ['once', 'twice'][calls - 1] ?? `${calls} times`;

const wordings: Record<ToolName, Wording> = {
  read_file: {
    verbs: ['Read', 'Reading', 'Read'],
    subject: 'path',
    tally: (calls) => `read ${count(calls, 'file')}`,
  },
  search: {
    verbs: ['Search for', 'Searching for', 'Searched for'],
    subject: 'pattern',
    tally: (calls) => `searched ${times(calls)}`,
  },
  list_files: {
    verbs: ['List files', 'Listing files', 'Listed files'],
    subject: 'pattern',
    tally: () => 'listed files',
  },
  git_diff: {
    verbs: ['Read the diff', 'Reading the diff', 'Read the diff'],
    subject: 'path',
    tally: (calls) => `read ${count(calls, 'diff')}`,
  },
  git_log: {
    verbs: ['Read the history', 'Reading the history', 'Read the history'],
    subject: 'path',
    tally: () => 'read the history',
  },
  web_fetch: {
    verbs: ['Fetch', 'Fetching', 'Fetched'],
    subject: 'url',
    tally: (calls) => `fetched ${count(calls, 'page')}`,
  },
  ask_user: { verbs: ['Ask a question', 'Asking a question', 'Asked a question'] },
  write_file: { verbs: ['Write', 'Writing', 'Wrote'], subject: 'path' },
  edit_file: { verbs: ['Edit', 'Editing', 'Edited'], subject: 'path' },
  delete_file: { verbs: ['Delete', 'Deleting', 'Deleted'], subject: 'path' },
  shell: { verbs: ['Run', 'Running', 'Ran'], subject: 'command' },
  git_commit: { verbs: ['Commit', 'Committing', 'Committed'], subject: 'message' },
  git_push: { verbs: ['Push the branch', 'Pushing the branch', 'Pushed the branch'] },
  create_pull_request: {
    verbs: ['Open a pull request', 'Opening a pull request', 'Opened a pull request'],
    subject: 'title',
  },
  add_review_node: { verbs: ['Record a finding', 'Recording a finding', 'Recorded a finding'], subject: 'title' },
  list_review_nodes: {
    verbs: ['List findings', 'Listing findings', 'Listed findings'],
    tally: () => 'listed findings',
  },
  confirm_review_node: { verbs: ['Confirm a finding', 'Confirming a finding', 'Confirmed a finding'] },
  dispute_review_node: { verbs: ['Dispute a finding', 'Disputing a finding', 'Disputed a finding'] },
  mark_review_node_fixed: { verbs: ['Mark a finding fixed', 'Marking a finding fixed', 'Marked a finding fixed'] },
  finalize_review: { verbs: ['Finalize the review', 'Finalizing the review', 'Finalized the review'] },
  sign_off: { verbs: ['Sign off', 'Signing off', 'Signed off'] },
  submit_plan: { verbs: ['Submit a plan', 'Submitting a plan', 'Submitted a plan'] },
  exit_plan_mode: { verbs: ['Ask to leave Plan mode', 'Asking to leave Plan mode', 'Asked to leave Plan mode'] },
  propose_orchestration: { verbs: ['Submit a proposal', 'Submitting a proposal', 'Submitted a proposal'] },
  list_tickets: { verbs: ['List tickets', 'Listing tickets', 'Listed tickets'], tally: () => 'listed tickets' },
  get_ticket: {
    verbs: ['Read a ticket', 'Reading a ticket', 'Read a ticket'],
    tally: (calls) => `read ${count(calls, 'ticket')}`,
  },
  create_ticket: { verbs: ['File a ticket', 'Filing a ticket', 'Filed a ticket'], subject: 'title' },
  update_ticket: { verbs: ['Change a ticket', 'Changing a ticket', 'Changed a ticket'] },
  complete_ticket: { verbs: ['Complete the ticket', 'Completing the ticket', 'Completed the ticket'] },
  send_message: { verbs: ['Post a note', 'Posting a note', 'Posted a note'] },
};

/** The tools whose results are JSON for the model. */
const deciding: readonly string[] = ['submit_plan', 'exit_plan_mode', 'propose_orchestration'] satisfies ToolName[];

export interface CallWords {
  readonly verb: string;
  readonly subject?: string;
  /** In place of a subject, which is set as code. */
  readonly title?: string;
  /** The arguments of an outside tool, which Detent has no words for. */
  readonly input?: Json;
  /** What the row opens to: text as a program wrote it, or Markdown. */
  readonly output?: string;
  readonly prose?: string;
  /** Where the stored status would mislead people. */
  readonly shownAs?: CallState;
}

/** A model can name any tool, `constructor` included. */
export function toolOf({ name }: Call): ToolName | undefined {
  return Object.hasOwn(wordings, name) ? (name as ToolName) : undefined;
}

export function isResearch(call: Call): boolean {
  const tool = toolOf(call);
  return tool !== undefined && 'tally' in wordings[tool];
}

/** A text argument, if the model sent one by that name. */
export function argument({ input }: Call, name: string): string | undefined {
  return textOf(fieldsOf(input)[name]);
}

export function describeCall(call: Call, state: CallState, result?: Result): CallWords {
  const tool = toolOf(call);
  const { verbs, subject }: Wording = tool
    ? wordings[tool]
    : { verbs: ['Use the tool', 'Using the tool', 'Used the tool'] };
  const verb = verbs[['running', 'ok'].indexOf(state) + 1] ?? verbs[0];
  const decision = result && deciding.includes(call.name) ? parseFields(result.text) : undefined;
  if (decision) return describeDecision(decision) ?? { verb };
  const tell = tool && (ticketCalls[tool] ?? reviewCalls[tool]);
  if (tell && result?.status === 'ok') return { verb, ...tell(fieldsOf(call.input), parseFields(result.text) ?? {}) };
  // A tool of an MCP server is offered as `server__tool`.
  const [, server, outside] = call.name.match(/^(.+?)__(.+)$/) ?? [];
  if (outside) return { verb, subject: outside, title: `of ${server}`, input: call.input, output: result?.text };
  return { verb, subject: tool ? subject && argument(call, subject) : call.name, output: result?.text };
}

/** As in "Read 4 files, searched twice". A file that was read in parts counts once. */
export function describeResearch(calls: readonly Call[]): string {
  const words = Object.entries(wordings)
    .flatMap(([name, { tally }]) => {
      const own = calls.filter((call) => call.name === name);
      const distinct = name === 'read_file' ? new Set(own.map((call) => argument(call, 'path'))).size : own.length;
      return tally && distinct > 0 ? [tally(distinct)] : [];
    })
    .join(', ');
  return capitalize(words);
}

/** The result of `ask_user` is the answer as it was given, unless there was none to give. */
export function describeAnswer({ text, unanswered }: Result): string {
  return unanswered ? 'Nobody answered' : text;
}

function describeDecision({ status, secondsLeft, note }: Fields): CallWords | undefined {
  switch (status) {
    case 'exited':
      return { verb: 'Left Plan mode' };
    case 'rejected':
      return { verb: 'Was told to stay in Plan mode', output: textOf(note) };
    case 'cooldown':
      return {
        verb: `Proposed again ${count(Number(secondsLeft), 'second')} too soon. The earlier proposal stands`,
        shownAs: 'refused',
      };
    default:
      return undefined;
  }
}
