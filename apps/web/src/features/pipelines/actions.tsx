import { Play, Trash2 } from 'lucide-react';
import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import { paths } from '~/shared/client/paths.ts';
import { useTRPCClient } from '~/shared/client/trpc.ts';
import { useWhyNot } from '~/shared/client/workspace.ts';
import { Confirm } from '~/shared/form/confirm.tsx';
import { Button } from '~/shared/ui/button.tsx';
import { DialogButton } from '~/shared/ui/dialog-button.tsx';
import { type Pipeline, RunDialog } from './run-dialog.tsx';
import type { PipelineForm } from './use-pipeline-form.ts';

interface ActionsProps {
  /** Undefined until it is first saved. */
  readonly pipeline?: Pipeline;
  readonly form: PipelineForm;
  readonly hasProblems: boolean;
}

export function Actions({ pipeline, form, hasProblems }: ActionsProps): ReactNode {
  const client = useTRPCClient();
  const router = useRouter();
  const whyNot = useWhyNot('runPipelines');
  const isChanged = Object.keys(form.changes).length > 0;
  const isSaved = pipeline && !isChanged;
  const whyNotSave =
    whyNot ||
    (isSaved && 'Nothing has changed.') ||
    (!form.values.name.trim() && 'Give it a name first.') ||
    (hasProblems && 'Mend its problems first.');
  async function remove({ id, workspaceId }: Pipeline): Promise<void> {
    await client.pipeline.remove.mutate({ pipelineId: id });
    form.discard();
    router.replace(paths.pipelines(workspaceId));
  }
  return (
    <div className="flex shrink-0 items-center gap-1.5">
      {isChanged && (
        <Button size="sm" variant="ghost" onClick={form.discard}>
          Discard changes
        </Button>
      )}
      {pipeline && (
        <DialogButton
          icon={Trash2}
          label="Delete the pipeline"
          whyNot={whyNot}
          dialog={(close) => (
            <Confirm
              title={`Delete “${pipeline.name}”?`}
              verb="Delete"
              onConfirm={() => remove(pipeline)}
              onClose={close}
            >
              It can no longer be run. Its runs stay, and any that is under way goes on.
            </Confirm>
          )}
        />
      )}
      <Button
        size="sm"
        variant={isSaved ? 'secondary' : 'primary'}
        busy={form.progress.is === 'sending'}
        whyNot={whyNotSave}
        onClick={() => form.submit()}
      >
        {isSaved ? 'Saved' : 'Save'}
      </Button>
      <DialogButton
        size="sm"
        icon={Play}
        variant={isSaved ? 'primary' : 'secondary'}
        whyNot={whyNot ?? (isSaved ? hasProblems && 'Mend its problems first.' : 'Save it first.')}
        dialog={(close) => pipeline && <RunDialog pipeline={pipeline} onClose={close} />}
      >
        Run
      </DialogButton>
    </div>
  );
}
