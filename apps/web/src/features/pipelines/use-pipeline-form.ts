import { useRouter } from 'next/navigation';
import { paths } from '~/shared/client/paths.ts';
import { useTRPCClient } from '~/shared/client/trpc.ts';
import { useWorkspace } from '~/shared/client/workspace.ts';
import { type FormState, useForm } from '~/shared/form/use-form.ts';
import { example } from './example.ts';
import type { Pipeline } from './run-dialog.tsx';
import { readSource, writeSource } from './source.ts';

export type PipelineForm = FormState<{ name: string; nodes: string }>;

/** `pipeline` is undefined until it is first saved. */
export function usePipelineForm(pipeline: Pipeline | undefined): PipelineForm {
  const client = useTRPCClient();
  const router = useRouter();
  const { workspaceId } = useWorkspace();
  return useForm({
    initial: { name: pipeline?.name ?? '', nodes: pipeline ? writeSource(pipeline.nodes) : example },
    version: pipeline?.version,
    draft: `pipeline:${pipeline?.id ?? 'new'}`,
    async onSubmit({ values, version }) {
      const { nodes } = readSource(values.nodes);
      if (!nodes) throw new Error('Mend its problems first.');
      const { name } = values;
      const { id } = await client.pipeline.save.mutate({ workspaceId, pipelineId: pipeline?.id, version, name, nodes });
      if (!pipeline) router.replace(paths.pipeline(workspaceId, id));
    },
  });
}
