import type { ToolName } from '@detent/tools';
import {
  BookOpen,
  CircleCheck,
  CornerDownRight,
  DoorOpen,
  FileDiff,
  FilePen,
  FilePlus,
  FileText,
  FileX,
  Flag,
  Folder,
  Gavel,
  GitCommitHorizontal,
  GitPullRequestArrow,
  Globe,
  History,
  ListChecks,
  type LucideIcon,
  Megaphone,
  MessageCircleQuestion,
  Search,
  Signature,
  Terminal,
  ThumbsDown,
  ThumbsUp,
  Ticket,
  TicketCheck,
  TicketPlus,
  Tickets,
  Upload,
  Wrench,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { Patch } from '~/shared/diff/patch.tsx';
import { Markdown } from '~/shared/markdown/markdown.tsx';
import { modeIcons } from '~/shared/ui/mode.tsx';
import { Output } from '~/shared/ui/output.tsx';
import { Badge, type Tone } from '~/shared/ui/status.tsx';
import { Arguments } from '../requests/arguments.tsx';
import { useRowContext } from '../row-context.ts';
import { argument, describeAnswer, describeCall, describeResearch, toolOf } from '../transcript/calls.ts';
import type { CallState, Item } from '../transcript/items.ts';
import { Line } from './line.tsx';
import { Aside, ReasoningRow } from './notes.tsx';

const icons: Record<ToolName, LucideIcon> = {
  read_file: FileText,
  list_files: Folder,
  search: Search,
  git_diff: FileDiff,
  git_log: History,
  web_fetch: Globe,
  ask_user: MessageCircleQuestion,
  write_file: FilePlus,
  edit_file: FilePen,
  delete_file: FileX,
  shell: Terminal,
  git_commit: GitCommitHorizontal,
  git_push: Upload,
  create_pull_request: GitPullRequestArrow,
  add_review_node: Flag,
  list_review_nodes: ListChecks,
  confirm_review_node: ThumbsUp,
  dispute_review_node: ThumbsDown,
  mark_review_node_fixed: CircleCheck,
  finalize_review: Gavel,
  sign_off: Signature,
  submit_plan: modeIcons.plan,
  exit_plan_mode: DoorOpen,
  propose_orchestration: modeIcons.orchestrate,
  list_tickets: Tickets,
  get_ticket: Ticket,
  create_ticket: TicketPlus,
  update_ticket: Ticket,
  complete_ticket: TicketCheck,
  send_message: Megaphone,
};

const badges: Partial<Record<CallState, readonly [Tone, string]>> = {
  pending: ['neutral', 'Not started'],
  waiting: ['warn', 'Waiting'],
  error: ['bad', 'Failed'],
  refused: ['warn', 'Refused'],
  denied: ['warn', 'Denied'],
  interrupted: ['neutral', 'Interrupted'],
};

const fileTools: readonly (ToolName | undefined)[] = ['write_file', 'edit_file', 'delete_file'];

const liveLines = 6;

export function CallRow({ item, streamed }: { item: Item<'call'>; streamed?: string }): ReactNode {
  const { call, result, state, replaced } = item;
  const { ProposalRow, ReviseProposal, whyNotTalk } = useRowContext();
  const tool = toolOf(call);
  const question = tool === 'ask_user' ? argument(call, 'question') : undefined;
  if (question && result?.status === 'ok') return <Answered question={question} answer={describeAnswer(result)} />;
  // Its card stands at the end of the transcript.
  if (question && state === 'waiting') return null;
  if (result?.status === 'ok' && result.proposal) {
    const kind = tool === 'submit_plan' ? 'plan' : 'orchestration';
    return (
      <div className="my-1.5">
        <ProposalRow
          proposalId={result.proposal.id}
          kind={kind}
          replacedAt={replaced ? result.proposal.revision : undefined}
        />
      </div>
    );
  }

  const { verb, subject, title, input, output, prose, shownAs = state } = describeCall(call, state, result);
  const [tone, label] = badges[shownAs] ?? [];
  // The line cuts a command short, so it is also given in full.
  const asked = tool === 'shell' && subject ? `$ ${subject}` : question;
  const text = [asked, output?.trimEnd()].filter(Boolean).join('\n\n');
  const told = prose ? <Aside text={prose} /> : text && <Output text={text} />;
  // Of a file tool that has worked, the diff says all, and the line names its file.
  const diffSaysAll = result?.status === 'ok' && fileTools.includes(tool);
  const shown = result?.diff ? (
    <>
      {!diffSaysAll && told}
      <div className="overflow-clip rounded-lg border">
        <Patch text={result.diff} named={!diffSaysAll} />
      </div>
    </>
  ) : (
    told
  );
  return (
    <>
      <Line
        icon={tool ? icons[tool] : Wrench}
        busy={state === 'running'}
        folded={
          input ? (
            <>
              <Arguments input={input} />
              {shown}
            </>
          ) : (
            shown
          )
        }
      >
        <span className={subject || title ? 'shrink-0' : undefined}>{verb}</span>{' '}
        {subject && <span className="truncate font-mono text-ink/80 text-xs">{subject.slice(0, 300)}</span>}{' '}
        {title && <span className="truncate text-ink/80">{title}</span>} {label && <Badge tone={tone}>{label}</Badge>}
      </Line>
      {result?.standingId && <ReviseProposal proposalId={result.standingId} whyNot={whyNotTalk} />}
      {streamed && (
        <pre className="mb-1.5 ml-1.5 overflow-hidden text-ellipsis border-l pl-3.75 text-muted text-xs leading-5">
          {streamed
            .trimEnd()
            .split(/\r\n?|\n/)
            .slice(-liveLines)
            .join('\n')}
        </pre>
      )}
    </>
  );
}

export function ResearchRow({ steps }: Pick<Item<'research'>, 'steps'>): ReactNode {
  const calls = steps.filter((step) => step.kind === 'call');
  const rows = steps.map((step) =>
    step.kind === 'call' ? <CallRow key={step.key} item={step} /> : <ReasoningRow key={step.key} text={step.text} />,
  );
  return (
    <Line icon={BookOpen} busy={calls.some(({ state }) => state === 'running')} folded={<div>{rows}</div>}>
      {describeResearch(calls.map(({ call }) => call))}
    </Line>
  );
}

function Answered({ question, answer }: { question: string; answer: string }): ReactNode {
  return (
    <div className="my-1.5 grid grid-cols-[auto_minmax(0,1fr)] gap-x-2 gap-y-1.5 rounded-lg border px-3 py-2.5 text-sm">
      <MessageCircleQuestion role="img" aria-label="Question" className="mt-0.75 size-3.5 text-muted" />
      <Markdown text={question} />
      <CornerDownRight role="img" aria-label="Answer" className="mt-0.75 size-3.5 text-muted" />
      <p className="wrap-anywhere whitespace-pre-wrap font-medium">{answer}</p>
    </div>
  );
}
