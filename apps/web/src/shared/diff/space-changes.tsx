import { skipToken, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTRPC } from '~/shared/client/trpc.ts';
import { Loaded } from '~/shared/ui/states.tsx';
import { FileList } from './file-list.tsx';

interface SpaceChangesProps {
  readonly spaceId: string;
  /** Of the patch, when it is downloaded. */
  readonly name: string;
  readonly empty: ReactNode;
}

/** A space's diff, for pages other than its own. It shows nothing of a space without a repository. */
export function SpaceChanges({ spaceId, name, empty }: SpaceChangesProps): ReactNode {
  const trpc = useTRPC();
  const repo = useQuery(trpc.space.get.queryOptions({ spaceId })).data?.repo;
  const changes = useQuery(trpc.space.changes.queryOptions(repo ? { spaceId } : skipToken));
  if (!repo) return null;
  return (
    <div className="@container grid grid-cols-1 gap-2">
      <Loaded query={changes}>
        {({ files }) => (files.length > 0 ? <FileList span={{ spaceId }} files={files} name={name} /> : empty)}
      </Loaded>
    </div>
  );
}
