'use client';

import { useQuery } from '@tanstack/react-query';
import { CircleAlert, CircleCheck } from 'lucide-react';
import { useParams } from 'next/navigation';
import { type ReactNode, useId } from 'react';
import { Actions } from '~/features/pipelines/actions.tsx';
import type { Pipeline } from '~/features/pipelines/run-dialog.tsx';
import { type Check, usePipelineCheck } from '~/features/pipelines/use-check.ts';
import { usePipelineForm } from '~/features/pipelines/use-pipeline-form.ts';
import { errorData, useTRPC } from '~/shared/client/trpc.ts';
import { useWhyNot } from '~/shared/client/workspace.ts';
import { Control, FormField } from '~/shared/form/fields.tsx';
import { Form } from '~/shared/form/form.tsx';
import { UnsentText } from '~/shared/form/unsent-text.tsx';
import { Page, PageHeader } from '~/shared/layout/page.tsx';
import { useTitle } from '~/shared/layout/title.ts';
import { Input, Textarea } from '~/shared/ui/field.tsx';
import { Loaded } from '~/shared/ui/states.tsx';
import { Callout } from '~/shared/ui/status.tsx';
import { count } from '~/shared/wording/count.ts';
import { EditorSidebar } from './editor-sidebar.tsx';

const maxProblems = 5;

export function NewPipelinePage(): ReactNode {
  return <Editor />;
}

export function PipelinePage(): ReactNode {
  const { pipelineId } = useParams<{ pipelineId: string }>();
  const query = useQuery(useTRPC().pipeline.get.queryOptions({ pipelineId }));
  if (query.data) return <Editor key={pipelineId} pipeline={query.data} />;
  return (
    <Page title="Pipeline">
      <Loaded query={query}>{() => null}</Loaded>
      {errorData(query.error)?.code === 'NOT_FOUND' && (
        <ul aria-label="Not sent" className="rounded-lg border empty:hidden">
          <UnsentText draft={`pipeline:${pipelineId}`} field="nodes" label="edit of this pipeline" />
        </ul>
      )}
    </Page>
  );
}

function Editor({ pipeline }: { pipeline?: Pipeline }): ReactNode {
  const whyNot = useWhyNot('runPipelines');
  const form = usePipelineForm(pipeline);
  const check = usePipelineCheck(form.values.nodes);
  const hasProblems = check.problems.length > 0;
  const id = useId();
  const title = pipeline?.name ?? 'New pipeline';
  useTitle(title);
  return (
    <>
      <PageHeader title={title} action={<Actions pipeline={pipeline} form={form} hasProblems={hasProblems} />} />
      <div className="min-h-0 flex-1 grid-cols-2 grid-rows-1 overflow-y-auto lg:grid">
        <Form form={form} className="flex min-h-0 flex-col overflow-y-auto p-4 md:p-5">
          {whyNot && <Callout>{whyNot}</Callout>}
          <FormField name="name" label="Name">
            <Input autoComplete="off" maxLength={120} placeholder="Weekly upkeep" readOnly={Boolean(whyNot)} />
          </FormField>
          <div className="flex flex-1 flex-col gap-1.5">
            <label htmlFor={id} className="font-medium text-sm">
              Steps, as JSON
            </label>
            <Control name="nodes">
              <Textarea
                id={id}
                aria-invalid={hasProblems}
                aria-describedby={`${id}-verdict`}
                autoCapitalize="none"
                spellCheck={false}
                readOnly={Boolean(whyNot)}
                className="field-sizing-fixed max-h-none min-h-72 flex-1 resize-none font-mono text-xs leading-5"
              />
            </Control>
            <div id={`${id}-verdict`} role="status" className="text-xs">
              <Verdict {...check} />
            </div>
          </div>
        </Form>
        <EditorSidebar pipelineId={pipeline?.id} steps={check.steps} onSelect={(key) => selectStep(id, key)} />
      </div>
    </>
  );
}

function Verdict({ steps, problems, isComplete }: Check): ReactNode {
  if (steps && problems.length === 0) {
    if (!isComplete)
      return <p className="text-muted">{count(steps.length, 'step')}. What they name is not checked yet.</p>;
    return (
      <p className="flex items-center gap-1.5 text-muted">
        <CircleCheck aria-hidden className="size-3.5 text-good" />
        {count(steps.length, 'step')}, and no problems
      </p>
    );
  }
  return (
    <ul aria-label="Problems" className="grid gap-1 text-bad">
      {[...new Set(problems)].slice(0, maxProblems).map((problem) => (
        <li key={problem} className="wrap-anywhere flex gap-1.5">
          <CircleAlert aria-hidden className="mt-px size-3.5 shrink-0" />
          {problem}
        </li>
      ))}
    </ul>
  );
}

/** Takes the cursor to where a step is written. */
function selectStep(textId: string, key: string): void {
  const text = document.getElementById(textId);
  if (!(text instanceof HTMLTextAreaElement)) return;
  const fields = [...text.value.matchAll(/"key"\s*:\s*("(?:[^"\\]|\\.)*")/g)];
  const field = fields.find(([, written]) => written === JSON.stringify(key));
  if (!field) return;
  // A browser scrolls to the cursor as the text takes the focus, but not to a selection.
  text.setSelectionRange(field.index, field.index);
  text.focus();
  text.setSelectionRange(field.index, field.index + field[0].length);
}
