import type { PipelineNode } from '@detent/plans';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { Play, Trash2 } from 'lucide-react';
import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import { paths } from '~/client/paths.ts';
import { useTRPC, useTRPCClient } from '~/client/trpc.ts';
import { useWhyNot, useWorkspace } from '~/client/workspace.ts';
import { Button } from '~/ui/button.tsx';
import { Confirm } from '~/ui/confirm.tsx';
import { DialogButton } from '~/ui/dialog-button.tsx';
import { type Pipeline, RunDialog } from './run-dialog.tsx';
import type { Draft } from './use-draft.ts';

interface ActionsProps {
  /** Undefined until it is first saved. */
  readonly pipeline?: Pipeline;
  readonly draft: Draft;
  /** Undefined while the text has a problem. */
  readonly nodes?: PipelineNode[];
}

export function Actions({ pipeline, draft, nodes }: ActionsProps): ReactNode {
  const whyNot = useWhyNot('runPipelines');
  const isSaved = pipeline && !draft.isChanged;
  return (
    <div className="flex shrink-0 items-center gap-1.5">
      {draft.isChanged && (
        <Button size="sm" variant="ghost" onClick={draft.discard}>
          Discard changes
        </Button>
      )}
      {pipeline && (
        <DialogButton
          icon={Trash2}
          label="Delete the pipeline"
          whyNot={whyNot}
          dialog={(close) => <DeleteDialog pipeline={pipeline} onDeleted={draft.discard} onClose={close} />}
        />
      )}
      <SaveButton pipeline={pipeline} draft={draft} nodes={nodes} />
      <DialogButton
        size="sm"
        icon={Play}
        variant={isSaved ? 'primary' : 'secondary'}
        whyNot={whyNot ?? (!isSaved && 'Save it first.')}
        dialog={(close) => pipeline && <RunDialog pipeline={pipeline} onClose={close} />}
      >
        Run
      </DialogButton>
    </div>
  );
}

function SaveButton({ pipeline, draft, nodes }: ActionsProps): ReactNode {
  const trpc = useTRPC();
  const queryClient = useQueryClient();
  const router = useRouter();
  const { workspaceId } = useWorkspace();
  const save = useMutation(
    trpc.pipeline.save.mutationOptions({
      async onSuccess({ id: pipelineId }) {
        // Before the draft goes, or the text from before would show for a moment.
        await queryClient.fetchQuery(trpc.pipeline.get.queryOptions({ pipelineId }, { staleTime: 0 }));
        if (!pipeline) router.replace(paths.pipeline(workspaceId, pipelineId));
        draft.discard();
      },
    }),
  );
  const isSaved = pipeline && !draft.isChanged;
  const whyNot =
    useWhyNot('runPipelines') ||
    (isSaved && 'Nothing has changed.') ||
    (!draft.name.trim() && 'Give it a name first.') ||
    (!nodes && 'Mend its problems first.');
  return (
    <Button
      size="sm"
      variant={isSaved ? 'secondary' : 'primary'}
      busy={save.isPending || (!pipeline && save.isSuccess)}
      whyNot={whyNot}
      onClick={() => nodes && save.mutate({ workspaceId, pipelineId: pipeline?.id, name: draft.name, nodes })}
    >
      {isSaved ? 'Saved' : 'Save'}
    </Button>
  );
}

function DeleteDialog({
  pipeline,
  onDeleted,
  onClose,
}: {
  pipeline: Pipeline;
  onDeleted: () => void;
  onClose: () => void;
}): ReactNode {
  const client = useTRPCClient();
  const router = useRouter();
  async function remove(): Promise<void> {
    await client.pipeline.remove.mutate({ pipelineId: pipeline.id });
    onDeleted();
    router.replace(paths.pipelines(pipeline.workspaceId));
  }
  return (
    <Confirm title={`Delete “${pipeline.name}”?`} verb="Delete" onConfirm={remove} onClose={onClose}>
      It can no longer be run. Its runs stay, and any that is under way goes on.
    </Confirm>
  );
}
