import { maxNodes, type ProposedTicket } from '@detent/plans';
import { ArrowDown, CornerDownRight, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button, IconButton } from '~/shared/ui/button.tsx';
import { changeTicket, possibleParents, removeTicket } from '../draft/edits.ts';
import type { Editor } from '../editor.ts';
import type { StudioNode } from '../nodes.tsx';
import { Links } from './links.tsx';
import { FieldProblem, PickOne, Prose } from './parts.tsx';

interface TicketProps {
  readonly editor: Editor;
  readonly ticket: ProposedTicket;
}

export function whyNotAdd({ whyNot, content, noun }: Editor): string | undefined {
  return whyNot ?? (content.tickets.length >= maxNodes ? `There can be at most ${maxNodes} ${noun}s.` : undefined);
}

function whyNotEdit({ editor: { whyNot, frozen, noun }, ticket }: TicketProps): string | undefined {
  return (
    whyNot ?? (frozen.ticket.has(ticket.key) ? `This ${noun} is approved, so it can no longer change.` : undefined)
  );
}

export function TicketTitle({ editor, ticket }: TicketProps): ReactNode {
  const { key, title } = ticket;
  const field = `tickets.${key}.title`;
  const problem = editor.problemAt(field);
  if (whyNotEdit({ editor, ticket })) return <h3 className="wrap-anywhere py-1 font-semibold text-sm">{title}</h3>;
  return (
    <>
      <textarea
        ref={editor.added === key ? takeFocus : undefined}
        aria-label="Title"
        aria-invalid={Boolean(problem)}
        placeholder="Title"
        rows={1}
        value={title}
        onKeyDown={(event) => event.key === 'Enter' && !event.nativeEvent.isComposing && event.preventDefault()}
        onChange={({ target }) =>
          editor.draft.edit(changeTicket(editor.content, key, { title: target.value.replaceAll('\n', ' ') }), field)
        }
        className="field-sizing-content -ml-1.5 block w-full resize-none rounded-md px-1.5 py-1 font-semibold text-sm -outline-offset-1 hover:bg-hover"
      />
      <FieldProblem text={problem} />
    </>
  );
}

function takeFocus(field: HTMLTextAreaElement | null): void {
  field?.focus();
  field?.select();
}

interface FieldsProps extends TicketProps {
  readonly node: StudioNode;
  readonly nodes: readonly StudioNode[];
  onClose(): void;
}

export function TicketFields({ editor, ticket, node, nodes, onClose }: FieldsProps): ReactNode {
  const { content, draft, noun, proposal } = editor;
  const { key, role, parent } = ticket;
  const whyNot = whyNotEdit({ editor, ticket });
  const nests = proposal.kind === 'orchestration';
  const isParent = content.tickets.some((other) => other.parent === key);
  const field = `tickets.${key}.description`;
  return (
    <>
      <Prose
        label="Description"
        value={ticket.description}
        problem={editor.problemAt(field)}
        whyNot={whyNot}
        onChange={(description) => draft.edit(changeTicket(content, key, { description }), field)}
      />
      <Links editor={editor} node={node} nodes={nodes} whyNot={whyNot} />
      <div className="grid auto-cols-fr grid-flow-col gap-3 empty:hidden">
        {!isParent && (nests || content.roles.length > 1) && (
          <PickOne
            label="Role"
            value={role}
            options={content.roles}
            whyNot={whyNot}
            onChange={(next) => draft.edit(changeTicket(content, key, { role: next }))}
          />
        )}
        {nests && (
          <PickOne
            label="Part of"
            value={parent}
            none="Nothing"
            options={possibleParents(content, key)}
            whyNot={whyNot}
            onChange={(next) => editor.reshape(changeTicket(content, key, { parent: next || undefined }))}
          />
        )}
      </div>
      {proposal.undecided && (
        <div className="flex flex-wrap gap-1.5 pt-1">
          <Button
            size="sm"
            icon={ArrowDown}
            hint={`Adds a ${noun} that waits for this one.`}
            whyNot={whyNotAdd(editor)}
            onClick={() => editor.add({ dependsOn: [key], role, parent })}
          >
            Add after
          </Button>
          {nests && (
            <Button
              size="sm"
              icon={CornerDownRight}
              hint="Adds a ticket that is part of this one."
              whyNot={whyNotAdd(editor)}
              onClick={() => editor.add({ parent: key, role })}
            >
              Add under
            </Button>
          )}
          <IconButton
            icon={Trash2}
            label={`Delete this ${noun}`}
            className="ml-auto"
            whyNot={whyNot ?? (content.tickets.length === 1 && `There must be at least one ${noun}.`)}
            onClick={() => editor.reshape(removeTicket(content, key)) && onClose()}
          />
        </div>
      )}
    </>
  );
}
