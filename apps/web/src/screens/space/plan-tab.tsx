import { useInfiniteQuery } from '@tanstack/react-query';
import { ListTree } from 'lucide-react';
import type { ReactNode } from 'react';
import { kinds } from '~/features/proposals/proposal.ts';
import { useTRPC } from '~/shared/client/trpc.ts';
import { useSpaceAddress } from '~/shared/space/address.ts';
import { SideTab } from '~/shared/space/side-tab.tsx';
import type { Space } from '~/shared/space/space.ts';
import { Select } from '~/shared/ui/field.tsx';
import { onDemand } from '~/shared/ui/on-demand.tsx';
import { byCursor, useEveryItem } from '~/shared/ui/paged.tsx';
import { Empty, Loaded } from '~/shared/ui/states.tsx';

/** Most spaces never show it, so it is no part of their first load. */
const Studio = onDemand('studio', async () => (await import('./plan-studio.tsx')).PlanStudio);

export function PlanTab({ space }: { space: Space }): ReactNode {
  Studio.usePreload();
  const { address, go } = useSpaceAddress();
  const pages = useInfiniteQuery(useTRPC().proposal.list.infiniteQueryOptions({ spaceId: space.id }, byCursor));
  const all = useEveryItem(pages);
  const open = all?.find(({ id }) => id === address.proposal) ?? all?.[0];

  const picker = all && all.length > 1 && (
    <Select
      aria-label="Which plan"
      className="h-7 w-full max-w-72"
      value={open?.id}
      onChange={(event) => go({ proposal: event.target.value, node: undefined })}
    >
      {all.map(({ id, kind, content }) => (
        <option key={id} value={id}>
          {kinds[kind].label}: {content.goal.slice(0, 80)}
        </option>
      ))}
    </Select>
  );

  return (
    <SideTab title="Plan" controls={picker}>
      <Loaded query={{ data: all, error: pages.error, refetch: pages.refetch }}>
        {() =>
          open ? (
            <Studio key={open.id} space={space} proposal={open} />
          ) : (
            <Empty icon={ListTree} title="No plan yet">
              Choose Plan or Orchestrate under the message box, and say what you want built. The agent changes nothing,
              and its plan shows here.
            </Empty>
          )
        }
      </Loaded>
    </SideTab>
  );
}
