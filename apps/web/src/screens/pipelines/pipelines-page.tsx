'use client';

import { useInfiniteQuery } from '@tanstack/react-query';
import { Play, Plus, Workflow } from 'lucide-react';
import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import { type Pipeline, RunDialog } from '~/features/pipelines/run-dialog.tsx';
import { RunList } from '~/features/runs/run-list.tsx';
import { paths } from '~/shared/client/paths.ts';
import { useTRPC } from '~/shared/client/trpc.ts';
import { useWhyNot, useWorkspace } from '~/shared/client/workspace.ts';
import { OrphanedDrafts } from '~/shared/form/orphaned-drafts.tsx';
import { Page } from '~/shared/layout/page.tsx';
import { Button } from '~/shared/ui/button.tsx';
import { cn } from '~/shared/ui/cn.ts';
import { DialogButton } from '~/shared/ui/dialog-button.tsx';
import { Link } from '~/shared/ui/link.tsx';
import { linkList, linkRow } from '~/shared/ui/link-list.ts';
import { useListKeys } from '~/shared/ui/list-keys.ts';
import { byCursor, itemsOf, Paged, useEveryItem } from '~/shared/ui/paged.tsx';
import { Empty } from '~/shared/ui/states.tsx';
import { count } from '~/shared/wording/count.ts';

export function PipelinesPage(): ReactNode {
  const { workspaceId } = useWorkspace();
  const router = useRouter();
  const query = useInfiniteQuery(useTRPC().pipeline.list.infiniteQueryOptions({ workspaceId }, byCursor));
  const create = (
    <Button
      size="sm"
      icon={Plus}
      whyNot={useWhyNot('runPipelines')}
      onClick={() => router.push(paths.pipeline(workspaceId, 'new'))}
    >
      New pipeline
    </Button>
  );
  const empty = (
    <div className="rounded-lg border">
      <Empty icon={Workflow} title="No saved pipelines" action={create}>
        A pipeline is a graph of agents, commands and merges that you can run again and again.
      </Empty>
    </div>
  );
  return (
    <Page title="Pipelines" action={itemsOf(query)?.length ? create : undefined}>
      <div ref={useListKeys()} className="grid grid-cols-1 gap-8">
        <OrphanedDrafts kind="pipeline" present={useEveryItem(query)} field="nodes" />
        <section>
          <h2 className="mb-2 font-medium text-sm">Saved</h2>
          <Paged query={query} empty={empty}>
            {(pipelines) => (
              <ul aria-label="Saved pipelines" className={linkList}>
                {pipelines.map((pipeline) => (
                  <Row key={pipeline.id} pipeline={pipeline} />
                ))}
              </ul>
            )}
          </Paged>
        </section>
        <section>
          <h2 className="mb-2 font-medium text-sm">Recent runs</h2>
          <RunList empty={<p className="text-muted text-sm">None yet. Run a pipeline, or approve a plan.</p>} />
        </section>
      </div>
    </Page>
  );
}

function Row({ pipeline }: { pipeline: Pipeline }): ReactNode {
  const { id, workspaceId, name, nodes } = pipeline;
  return (
    <li className="relative flex items-center">
      <Link data-row href={paths.pipeline(workspaceId, id)} className={cn(linkRow, 'min-w-0 flex-1 pr-24')}>
        <span className="min-w-0">
          <span className="block truncate font-medium text-sm">{name}</span>
          <span className="block truncate text-muted text-xs">
            {count(nodes.length, 'step')} · {nodes.map(({ key, title = key }) => title).join(', ')}
          </span>
        </span>
      </Link>
      <DialogButton
        size="sm"
        icon={Play}
        aria-label={`Run ${name}`}
        className="absolute right-4"
        whyNot={useWhyNot('runPipelines')}
        dialog={(close) => <RunDialog pipeline={pipeline} onClose={close} />}
      >
        Run
      </DialogButton>
    </li>
  );
}
