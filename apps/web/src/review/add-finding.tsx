import { type Anchor, type FindingKind, findingKinds, type Priority, priorities } from '@detent/verdicts';
import type { ReactNode } from 'react';
import { toast } from 'sonner';
import { useTRPCClient } from '~/client/trpc.ts';
import { Dialog } from '~/ui/dialog.tsx';
import { Input, Select, Textarea } from '~/ui/field.tsx';
import { Form, FormField, Submit, type Typed } from '~/ui/form.tsx';
import { Reveal } from '~/ui/reveal.tsx';
import { kindLabels, priorityMeanings } from './labels.ts';

interface AddFindingProps {
  readonly spaceId: string;
  readonly anchor?: Anchor;
  readonly onClose: () => void;
}

export function AddFinding({ spaceId, anchor, onClose }: AddFindingProps): ReactNode {
  const client = useTRPCClient();
  async function add(typed: Typed): Promise<void> {
    const file = typed('anchor.file').trim();
    const startLine = Number(typed('anchor.startLine') || 1);
    const { isNew } = await client.finding.add.mutate({
      spaceId,
      title: typed('title'),
      body: typed('body'),
      kind: typed('kind') as FindingKind,
      priority: typed('priority') as Priority,
      confidence: Number(typed('confidence')) / 100,
      anchor: file ? { file, startLine, endLine: Number(typed('anchor.endLine') || startLine) } : undefined,
      suggestion: typed('suggestion') || undefined,
    });
    if (!isNew) toast('That fault had already been found, so the two are one finding.');
    onClose();
  }
  return (
    <Dialog title="Add a finding" description="It counts towards the verdict as a reviewer’s does." onClose={onClose}>
      <Form onSubmit={add} actions={<Submit>Add the finding</Submit>}>
        <FormField name="title" label="Title">
          <Input required maxLength={200} />
        </FormField>
        <FormField name="body" label="What goes wrong" hint="Markdown works here.">
          <Textarea />
        </FormField>
        <div className="grid gap-3 sm:grid-cols-[4fr_5fr_3fr]">
          <FormField name="kind" label="Kind">
            <Select>
              {findingKinds.map((kind) => (
                <option key={kind} value={kind}>
                  {kindLabels[kind]}
                </option>
              ))}
            </Select>
          </FormField>
          <FormField name="priority" label="Priority">
            <Select defaultValue="P2">
              {priorities.map((priority) => (
                <option key={priority} value={priority}>
                  {priority}: {priorityMeanings[priority]}
                </option>
              ))}
            </Select>
          </FormField>
          <FormField name="confidence" label="Confidence, %">
            <Input required type="number" min={0} max={100} defaultValue={90} />
          </FormField>
        </div>
        <Reveal label="Point at lines of a file" shown={anchor !== undefined}>
          <div className="grid gap-3 sm:grid-cols-[1fr_5rem_5rem]">
            <FormField name="anchor.file" label="File">
              <Input className="font-mono" defaultValue={anchor?.file} />
            </FormField>
            <FormField name="anchor.startLine" label="From line">
              <Input type="number" min={1} defaultValue={anchor?.startLine} />
            </FormField>
            <FormField name="anchor.endLine" label="To line">
              <Input type="number" min={1} defaultValue={anchor?.endLine} />
            </FormField>
          </div>
          <Reveal label="Suggest a replacement">
            <FormField name="suggestion" label="Code to replace those lines">
              <Textarea className="font-mono" spellCheck={false} />
            </FormField>
          </Reveal>
        </Reveal>
      </Form>
    </Dialog>
  );
}
