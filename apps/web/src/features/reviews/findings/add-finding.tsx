import { type Anchor, type FindingKind, type Priority, priorities } from '@detent/verdicts';
import type { ReactNode } from 'react';
import { toast } from 'sonner';
import { useTRPCClient } from '~/shared/client/trpc.ts';
import { FormField } from '~/shared/form/fields.tsx';
import { Form, Submit } from '~/shared/form/form.tsx';
import { useForm } from '~/shared/form/use-form.ts';
import { Dialog } from '~/shared/ui/dialog.tsx';
import { Input, LabelledOptions, Select, Textarea } from '~/shared/ui/field.tsx';
import { Reveal } from '~/shared/ui/reveal.tsx';
import { kindLabels, priorityMeanings } from '~/shared/wording/findings.ts';

interface AddFindingProps {
  readonly spaceId: string;
  readonly anchor?: Anchor;
  readonly onClose: () => void;
}

export function AddFinding({ spaceId, anchor, onClose }: AddFindingProps): ReactNode {
  const client = useTRPCClient();
  const form = useForm({
    initial: {
      title: '',
      body: '',
      kind: 'bug' as FindingKind,
      priority: 'P2' as Priority,
      confidence: '90',
      file: anchor?.file ?? '',
      startLine: String(anchor?.startLine ?? ''),
      endLine: String(anchor?.endLine ?? ''),
      suggestion: '',
    },
    draft: `finding:${spaceId}:${anchor?.file ?? ''}`,
    async onSubmit({ values: { confidence, file, startLine, endLine, suggestion, ...finding } }) {
      const lines = { startLine: Number(startLine || 1), endLine: Number(endLine || startLine || 1) };
      const { isNew } = await client.finding.add.mutate({
        spaceId,
        ...finding,
        confidence: Number(confidence) / 100,
        anchor: file.trim() ? { file, ...lines } : undefined,
        suggestion: suggestion || undefined,
      });
      if (!isNew) toast('An open finding already says exactly this, so nothing was added.');
      onClose();
    },
  });
  return (
    <Dialog title="Add a finding" description="It counts towards the verdict as a reviewer’s does." onClose={onClose}>
      <Form form={form} actions={<Submit>Add the finding</Submit>}>
        <FormField name="title" label="Title">
          <Input required maxLength={200} />
        </FormField>
        <FormField name="body" label="What goes wrong">
          <Textarea />
        </FormField>
        <div className="grid gap-3 sm:grid-cols-[4fr_5fr_3fr]">
          <FormField name="kind" label="Kind">
            <Select>
              <LabelledOptions of={kindLabels} />
            </Select>
          </FormField>
          <FormField name="priority" label="Priority">
            <Select>
              {priorities.map((priority) => (
                <option key={priority} value={priority}>
                  {priority}: {priorityMeanings[priority]}
                </option>
              ))}
            </Select>
          </FormField>
          <FormField name="confidence" label="Confidence, %">
            <Input required type="number" min={0} max={100} />
          </FormField>
        </div>
        <Reveal label="Point at lines of a file" shown={form.values.file !== ''}>
          <div className="grid gap-3 sm:grid-cols-[1fr_5rem_5rem]">
            <FormField name="file" label="File">
              <Input className="font-mono" />
            </FormField>
            <FormField name="startLine" label="From line">
              <Input type="number" min={1} />
            </FormField>
            <FormField name="endLine" label="To line">
              <Input type="number" min={1} />
            </FormField>
          </div>
          <Reveal label="Suggest a replacement" shown={form.values.suggestion !== ''}>
            <FormField name="suggestion" label="Code to replace those lines">
              <Textarea className="font-mono" spellCheck={false} />
            </FormField>
          </Reveal>
        </Reveal>
      </Form>
    </Dialog>
  );
}
