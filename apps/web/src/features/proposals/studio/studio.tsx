import { type Proposal, proposalAsMarkdown } from '@detent/plans';
import { ChartNoAxesGantt, Download, HistoryIcon, List, Plus, SlidersHorizontal, Workflow } from 'lucide-react';
import { Tabs } from 'radix-ui';
import { type ReactNode, useState } from 'react';
import { paths } from '~/shared/client/paths.ts';
import { useRun } from '~/shared/runs/use-run.ts';
import type { Space } from '~/shared/space/space.ts';
import { Button, buttonClass, IconButton } from '~/shared/ui/button.tsx';
import { ButtonLink } from '~/shared/ui/button-link.tsx';
import { cn } from '~/shared/ui/cn.ts';
import { download } from '~/shared/ui/download.ts';
import { Loaded } from '~/shared/ui/states.tsx';
import { describeSize, kinds, type StoredProposal } from '../proposal.ts';
import { ProposalStatusBadge } from '../proposal-status.tsx';
import { useCommentCounts } from './comments/comments.tsx';
import { ApprovalBar } from './decision/approval-bar.tsx';
import { DraftBar } from './draft/draft-bar.tsx';
import { useEditor } from './editor.ts';
import { History } from './history/history.tsx';
import { whyNotAdd } from './inspector/ticket-fields.tsx';
import { studioNodes } from './nodes.tsx';
import type { RunSlots } from './run-slots.ts';
import { runShortcut } from './shortcuts.ts';
import { closedSubset } from './subset.ts';
import { Board } from './views/board.tsx';
import { Details } from './views/details.tsx';

const views = [
  { name: 'graph', label: 'Graph', icon: Workflow },
  { name: 'outline', label: 'Outline', icon: List },
  { name: 'details', label: 'Details', icon: SlidersHorizontal },
  { name: 'history', label: 'History', icon: HistoryIcon },
] as const;

interface StudioProps extends RunSlots {
  readonly space: Space;
  readonly proposal: StoredProposal;
}

/** The one editor for plans and orchestrations, from the first revision to the end of the run. */
export function Studio({ space, proposal, RunBar, StepPanel }: StudioProps): ReactNode {
  const { kind, undecided, approvedKeys } = proposal;
  const editor = useEditor(space, proposal);
  const { content, draft, noun } = editor;
  const runQuery = useRun(proposal.runId);
  const run = runQuery.data;
  const comments = useCommentCounts(proposal.id);
  // On a phone, a graph is either cut off or too small to read.
  const [view, setView] = useState<string>(() => (matchMedia('(width < 40rem)').matches ? 'outline' : 'graph'));
  const [ticked, setTicked] = useState<readonly string[]>();
  // Closed afresh, since a new revision may have rewired what was ticked.
  const chosen = ticked && undecided ? closedSubset(proposal.content.tickets, approvedKeys, ticked) : undefined;
  const nodes = studioNodes({ editor, run, comments, chosen, onChoose: setTicked });
  const showNodes = (): void => setView(view === 'outline' ? view : 'graph');
  function showStep(key: string): void {
    showNodes();
    editor.select(nodes.find((node) => node.key === key)?.key ?? nodes.find(({ fixed }) => fixed)?.key);
  }
  const exportAs = (what: Proposal): void => download(`${space.name} ${kind}.md`, `${proposalAsMarkdown(what)}\n`);

  return (
    <Tabs.Root
      value={view}
      onValueChange={setView}
      data-mode={kinds[kind].mode}
      onKeyDown={(event) => runShortcut(event, editor)}
      className="flex flex-1 flex-col"
    >
      <div className="grid grid-cols-1 gap-1.5 px-4 pt-3">
        <h3 title={content.goal} className="wrap-anywhere line-clamp-2 font-semibold text-[17px] leading-snug">
          {content.goal.trim() || 'No goal yet'}
        </h3>
        <p className="flex flex-wrap items-center gap-x-2 text-muted text-sm">
          {!proposal.runId && <ProposalStatusBadge status={proposal.status} />}
          {kinds[kind].label} · {describeSize({ ...proposal, content })}
          {nodes.some(({ fixed }) => fixed) && ' and a synthesis'} · revision {proposal.revision}
          {run && (
            <ButtonLink
              href={paths.run(run.workspaceId, run.id)}
              variant="ghost"
              size="sm"
              icon={ChartNoAxesGantt}
              className="-my-1 -mr-1 ml-auto"
            >
              Timeline
            </ButtonLink>
          )}
        </p>
        {proposal.runId && (
          <div className="pt-1">
            <Loaded query={runQuery}>{(loaded) => <RunBar run={loaded} onShow={showStep} />}</Loaded>
          </div>
        )}
      </div>
      <div className="flex items-center gap-1 border-b px-3 py-2">
        <Tabs.List aria-label="View" className="mr-auto flex gap-0.5">
          {views.map(({ name, label, icon: Icon }) => (
            <Tabs.Trigger
              key={name}
              value={name}
              className={cn(buttonClass({ variant: 'ghost', size: 'sm' }), name === view && 'bg-selected text-ink')}
            >
              <Icon aria-hidden className="@max-lg:hidden size-3.5" />
              {label}
            </Tabs.Trigger>
          ))}
        </Tabs.List>
        <IconButton icon={Download} label="Export as Markdown" onClick={() => exportAs(content)} />
        {undecided && (
          <Button
            size="sm"
            icon={Plus}
            whyNot={whyNotAdd(editor)}
            onClick={() => {
              showNodes();
              editor.add();
            }}
          >
            <span className="@max-md:sr-only">Add {noun}</span>
          </Button>
        )}
      </div>
      <Tabs.Content
        value={view}
        tabIndex={-1}
        className="relative min-h-72 flex-1 outline-none has-[[aria-label=Inspector]]:min-h-104"
      >
        <div className="absolute inset-0 flex flex-col overflow-y-auto">
          {(view === 'graph' || view === 'outline') && (
            <Board as={view} editor={editor} nodes={nodes} run={run} StepPanel={StepPanel} />
          )}
          {view === 'details' && <Details editor={editor} />}
          {view === 'history' && <History proposal={proposal} unsaved={draft.unsaved} />}
        </div>
      </Tabs.Content>
      <DraftBar
        editor={editor}
        onExport={exportAs}
        onShow={(node) => {
          if (node) showNodes();
          else setView('details');
          editor.select(node);
        }}
      />
      <ApprovalBar
        space={space}
        proposal={proposal}
        chosen={chosen}
        onChoose={(keys) => {
          if (keys) showNodes();
          setTicked(keys);
        }}
        unsaved={draft.unsaved}
        selected={editor.selected}
      />
    </Tabs.Root>
  );
}
