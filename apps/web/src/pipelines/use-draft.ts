import { useState } from 'react';
import { z } from 'zod';
import { useWorkspace } from '~/client/workspace.ts';

const content = z.object({ name: z.string(), source: z.string() });
type Content = z.output<typeof content>;

export interface Draft extends Content {
  readonly isChanged: boolean;
  change(changes: Partial<Content>): void;
  discard(): void;
}

/** What a person has typed over a pipeline. It survives a reload. Until they type, it follows what is saved. */
export function usePipelineDraft(pipelineId: string | undefined, saved: Content): Draft {
  const { user, workspaceId } = useWorkspace();
  const key = `pipeline:${user.id}:${pipelineId ?? workspaceId}`;
  const [typed, setTyped] = useState(() => content.safeParse(JSON.parse(localStorage.getItem(key) ?? 'null')).data);
  const differs = ({ name, source }: Content): boolean => name !== saved.name || source !== saved.source;
  const current = typed ?? saved;

  function discard(): void {
    setTyped(undefined);
    localStorage.removeItem(key);
  }

  function change(changes: Partial<Content>): void {
    const next = { ...current, ...changes };
    if (differs(next)) {
      setTyped(next);
      localStorage.setItem(key, JSON.stringify(next));
    } else discard();
  }

  return { ...current, isChanged: differs(current), change, discard };
}
