import { type Mode, profiles, selectableModes } from '@detent/modes';
import { commandIn } from '@detent/transcript';
import { ArrowUp, ShieldCheck, Square } from 'lucide-react';
import { type DragEvent, type ReactNode, use, useEffect, useRef, useState } from 'react';
import { useSpaceAddress } from '~/shared/space/address.ts';
import { AnsweringAgentContext, useOfferedAgents } from '~/shared/space/answering-agent.ts';
import type { Space } from '~/shared/space/space.ts';
import { IconButton } from '~/shared/ui/button.tsx';
import { cn } from '~/shared/ui/cn.ts';
import type { LiveTurn } from '../transcript/items.ts';
import { AttachButton, Attachments } from './attachments.tsx';
import { isBlank } from './draft.ts';
import { Editor } from './editor.tsx';
import { Footnote } from './footnote.tsx';
import { AgentPicker, AutonomyPicker, ModePicker } from './pickers.tsx';
import { placeholder, placeholderWhenAsked } from './placeholder.ts';
import { useDraft } from './use-draft.ts';
import type { Outbox } from './use-outbox.ts';
import { Archived, PendingSwitch, UnknownCommand, Warning } from './warnings.tsx';

interface ComposerProps {
  readonly space: Space;
  readonly conversationId: string;
  readonly outbox: Outbox;
  /** This conversation's, oldest first. */
  readonly turns: readonly LiveTurn[];
  /** Who answered last, and goes on answering until someone else is picked. */
  readonly lastAgentId: string | undefined;
  /** Whether a question is open that this person may answer. */
  readonly isAsked: boolean;
  readonly whyNot: string | undefined;
  readonly onSend: () => void;
}

export function Composer(props: ComposerProps): ReactNode {
  const { space, conversationId, outbox, turns, lastAgentId, isAsked, whyNot, onSend } = props;
  const { mode } = outbox;
  const turn = turns.find((each) => each.mode !== null);
  const { go } = useSpaceAddress();
  const draft = useDraft(conversationId);
  const editor = useRef<HTMLTextAreaElement>(null);
  const [dragging, setDragging] = useState(false);

  const [pickedId, setPickedId] = useState<string>();
  const atWorkId = turn?.agentId ?? lastAgentId;
  const agents = useOfferedAgents(atWorkId);
  const agent = agents.find(({ id }) => id === (pickedId ?? atWorkId)) ?? agents.find(({ isDefault }) => isDefault);
  const [, tellInspector] = use(AnsweringAgentContext);
  useEffect(() => tellInspector(agent?.id), [tellInspector, agent?.id]);

  const place = (selectableModes as readonly Mode[]).indexOf(mode);
  const nextMode = place < 0 ? undefined : selectableModes[(place + 1) % selectableModes.length];
  const command = commandIn(draft.text.trim())?.name;
  const picker = { whyNot, onClose: () => editor.current?.focus() };

  function send(): void {
    if (isBlank(draft)) return;
    outbox.sendDraft(agent?.id);
    onSend();
    editor.current?.focus();
  }

  function onDrag(event: DragEvent): void {
    if (whyNot || !event.dataTransfer.types.includes('Files')) return;
    event.preventDefault();
    setDragging(event.type === 'dragover');
    if (event.type === 'drop') draft.attach([...event.dataTransfer.files]);
  }

  return (
    <div data-mode={mode} className="mx-auto grid w-full max-w-3xl shrink-0 grid-cols-1 px-3 @lg:px-6">
      <div className="mb-2 grid gap-2 empty:hidden">
        {space.archivedAt && <Archived space={space} />}
        {!whyNot && <Warning space={space} mode={mode} />}
        {turn && <PendingSwitch turn={turn} mode={mode} isAsked={isAsked} whyNot={whyNot} onStop={outbox.stop} />}
        {command && command === outbox.unknownCommand && <UnknownCommand name={command} onSend={send} />}
      </div>
      <fieldset
        aria-label="Composer"
        onDragOver={onDrag}
        onDragLeave={onDrag}
        onDrop={onDrag}
        className={cn(
          'relative min-w-0 rounded-xl border border-mode/55 bg-raised shadow-card ring-mode/12 transition',
          'has-[textarea:focus]:border-mode has-[textarea:focus]:ring-3',
          dragging && 'border-mode border-dashed ring-3',
          whyNot && 'border-line-strong bg-sunken shadow-none',
        )}
      >
        <Attachments images={draft.images} onRemove={draft.detach} />
        <Editor
          ref={editor}
          spaceId={space.id}
          agents={agents.map(({ name }) => name)}
          text={whyNot ? '' : draft.text}
          placeholder={whyNot ?? (isAsked ? placeholderWhenAsked(mode, turn) : placeholder(mode, turns.at(-1), agent))}
          disabled={whyNot !== undefined}
          // Beside a review, `j` and `k` must reach the findings.
          leads={!space.hasReview}
          onChange={draft.write}
          onFiles={draft.attach}
          onSend={send}
          onCycleMode={nextMode && (() => outbox.switchTo(nextMode))}
        />
        <div className="flex flex-wrap items-center gap-y-1 p-2 pl-1.5">
          <ModePicker {...picker} mode={mode} onPick={outbox.switchTo} />
          {agent && <AgentPicker {...picker} agents={agents} agent={agent} onPick={setPickedId} />}
          <AutonomyPicker {...picker} spaceId={space.id} autonomy={space.autonomy} />
          <div className="ml-auto flex items-center @md:gap-0.5">
            <IconButton icon={ShieldCheck} label="Inspect this mode" onClick={() => go({ tab: 'mode' })} />
            <AttachButton whyNot={whyNot} onFiles={draft.attach} />
            {turn && (
              <IconButton
                icon={Square}
                label="Stop"
                variant="secondary"
                busy={turn.stopRequested}
                whyNot={whyNot}
                onClick={() => outbox.stop(turn.id)}
                className="ml-1 w-7 px-0 [&>svg]:size-3 not-aria-disabled:[&>svg]:fill-current"
              />
            )}
            <IconButton
              icon={ArrowUp}
              label="Send"
              variant="primary"
              whyNot={whyNot ?? (isBlank(draft) && 'Write a message first.')}
              onClick={send}
              className="ml-1 w-7 px-0 [&>svg]:size-4"
            />
          </div>
        </div>
        <span role="status" className="sr-only">
          {profiles[mode].label} mode is selected
        </span>
      </fieldset>
      <Footnote
        conversationId={conversationId}
        keys={whyNot ? [] : ['@ to mention', '/ for commands', ...(nextMode ? ['Shift+Tab for modes'] : [])]}
      />
    </div>
  );
}
