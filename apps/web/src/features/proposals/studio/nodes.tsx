import { isDefaultRole, leavesUnder, type Proposal, type ProposedTicket } from '@detent/plans';
import { CircleAlert, MessageSquare, Sigma, UserRound } from 'lucide-react';
import type { ReactNode } from 'react';
import type { GraphNode, Tick } from '~/shared/graph/node.ts';
import { StepSummary, stepAppearance } from '~/shared/runs/step-appearance.tsx';
import type { Run } from '~/shared/runs/use-run.ts';
import { Badge } from '~/shared/ui/status.tsx';
import { count } from '~/shared/wording/count.ts';
import type { Editor } from './editor.ts';
import { numbered, titleOf } from './numbering.ts';
import { toggled } from './subset.ts';

export interface StudioNode extends GraphNode {
  readonly description: string;
  /** Its detail, without the start of its description. */
  readonly facts: ReactNode;
}

interface Sources {
  readonly editor: Editor;
  readonly run: Run | undefined;
  readonly comments: ReadonlyMap<string, number>;
  readonly chosen: readonly string[] | undefined;
  onChoose(keys: readonly string[]): void;
}

/** What the graph and the outline show, in the order of the outline. */
export function studioNodes(sources: Sources): StudioNode[] {
  const { editor, run } = sources;
  const { content, proposal } = editor;
  const tickets = new Map(content.tickets.map((ticket) => [ticket.key, ticket]));
  const leaves = leavesUnder(content.tickets);
  const nodes = [...numbered(content.tickets)].flatMap(([key, mark]) => {
    const ticket = tickets.get(key);
    return ticket ? [{ ...ticketNode(sources, ticket, leaves.get(key) ?? []), mark }] : [];
  });
  const synthesises = proposal.kind === 'orchestration' || run?.steps.some(({ body }) => body === 'synthesis');
  return synthesises ? [...nodes, synthesisNode(sources)] : nodes;
}

function ticketNode(sources: Sources, ticket: ProposedTicket, leaves: readonly string[]): StudioNode {
  const { editor, run, comments } = sources;
  const { content, draft, proposal, noun } = editor;
  const { key, description } = ticket;
  const step = run?.steps.find((one) => one.key === key && one.body === 'ticket');
  const isParent = !leaves.includes(key);
  const faulty = editor.problems.some(({ node }) => node === key);
  const change = proposal.undecided && draft.changes.find((one) => one.part === 'ticket' && one.key === key);
  const commentCount = comments.get(key) ?? 0;

  function statusLine(): ReactNode {
    if (step) return <StepSummary step={step} />;
    if (!isParent && run) return proposal.undecided ? 'Not approved yet' : 'Dropped';
    if (!isParent) return !content.roles.every(isDefaultRole) && <RoleName content={content} roleKey={ticket.role} />;
    const done = run?.steps.filter((one) => one.status === 'completed' && leaves.includes(one.key));
    return done ? `${done.length} of ${leaves.length} done` : count(leaves.length, noun);
  }
  const line = (lead: ReactNode): ReactNode => (
    <>
      <span className="min-w-0 flex-1 truncate">{lead}</span>
      {faulty && <CircleAlert role="img" aria-label="Has a problem" className="size-3.5 shrink-0 text-bad" />}
      {commentCount > 0 && (
        <span className="flex shrink-0 items-center gap-1 tabular-nums">
          <MessageSquare role="img" aria-label="Comments" className="size-3" />
          {commentCount}
        </span>
      )}
      {change && (
        <Badge tone="mode" className="h-4.5">
          {change.kind === 'added' ? 'New' : 'Edited'}
        </Badge>
      )}
    </>
  );
  const lead = statusLine();
  return {
    ...ticket,
    title: titleOf(ticket),
    detail: line(lead || <Gist markdown={description} />),
    facts: line(lead),
    tone: faulty ? 'bad' : step && stepAppearance(step).tone,
    tick: tickOf(sources, key, leaves),
    // Once all is decided nothing can change, and a lock on every node would say nothing.
    frozen: proposal.undecided && editor.frozen.ticket.has(key),
  };
}

function tickOf({ editor, chosen, onChoose }: Sources, key: string, leaves: readonly string[]): Tick | undefined {
  const { approvedKeys, content } = editor.proposal;
  const open = leaves.filter((leaf) => !approvedKeys.includes(leaf));
  if (!chosen || open.length === 0 || !content.tickets.some((saved) => saved.key === key)) return undefined;
  const ticked = open.filter((leaf) => chosen.includes(leaf)).length;
  return {
    checked: ticked > 0 && (ticked === open.length || 'mixed'),
    onToggle: () => onChoose(toggled(content.tickets, approvedKeys, chosen, key)),
  };
}

function synthesisNode({ editor: { content }, run }: Sources): StudioNode {
  const { tickets, synthesis } = content;
  const step = run?.steps.find(({ body }) => body === 'synthesis');
  const awaited = new Set(tickets.flatMap(({ dependsOn }) => dependsOn));
  const facts = step ? <StepSummary step={step} /> : <RoleName content={content} roleKey={synthesis.role} />;
  let key = 'synthesis';
  while (tickets.some((ticket) => ticket.key === key)) key += '+';
  return {
    key,
    title: 'Synthesis',
    description: synthesis.instructions,
    dependsOn: tickets.filter((ticket) => !ticket.parent && !awaited.has(ticket.key)).map((ticket) => ticket.key),
    detail: facts,
    facts,
    tone: step && stepAppearance(step).tone,
    mark: Sigma,
    fixed: true,
  };
}

function RoleName({ content, roleKey }: { content: Proposal; roleKey: string }): ReactNode {
  return (
    <span className="flex min-w-0 items-center gap-1.5">
      <UserRound aria-hidden className="size-3 shrink-0" />
      <span className="truncate">{titleOf(content.roles.find(({ key }) => key === roleKey))}</span>
    </span>
  );
}

/** The first line of some Markdown, without its commonest marks. */
function Gist({ markdown }: { markdown: string }): ReactNode {
  const [first = ''] = markdown.trim().split('\n', 1);
  return (
    <span className="wrap-anywhere line-clamp-1 whitespace-normal leading-4 [@container(min-height:32px)]:line-clamp-2 [@container(min-height:32px)]:h-8">
      {first.slice(0, 120).replaceAll(/^[#>*-]+ |`|(?<!\S)\*\*(?=\w)|(?<=[\w:])\*\*(?![\w/])/g, '')}
    </span>
  );
}
