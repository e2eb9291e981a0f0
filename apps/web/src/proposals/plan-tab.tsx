import { useInfiniteQuery } from '@tanstack/react-query';
import { ListTree } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTRPC } from '~/client/trpc.ts';
import { useSpaceAddress } from '~/space/address.ts';
import { SideTab } from '~/space/side-tab.tsx';
import type { Space } from '~/space/space.ts';
import { Select } from '~/ui/field.tsx';
import { byCursor, useEveryItem } from '~/ui/paged.tsx';
import { Empty, Loaded } from '~/ui/states.tsx';
import { kinds, type StoredProposal } from './proposal.ts';
import { ProposalView } from './proposal-view.tsx';

export function PlanTab({ space }: { space: Space }): ReactNode {
  const { address, go } = useSpaceAddress();
  const query = useProposals(space.id);
  const all = query.data ?? [];
  const open = all.find(({ id }) => id === address.proposal) ?? all[0];

  const picker = all.length > 1 && (
    <Select
      aria-label="Which plan"
      className="h-7 w-full max-w-72"
      value={open?.id}
      onChange={(event) => go({ proposal: event.target.value })}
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
      <Loaded query={query}>
        {() =>
          open ? (
            <ProposalView key={open.id} space={space} proposal={open} />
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

interface Proposals {
  readonly data: StoredProposal[] | undefined;
  readonly error: { readonly message: string } | null;
  refetch(): unknown;
}

/** Plans and orchestrations together, newest first. */
function useProposals(spaceId: string): Proposals {
  const trpc = useTRPC();
  const planPages = useInfiniteQuery(trpc.plan.list.infiniteQueryOptions({ spaceId }, byCursor));
  const orchestrationPages = useInfiniteQuery(trpc.orchestration.list.infiniteQueryOptions({ spaceId }, byCursor));
  const plans = useEveryItem(planPages);
  const orchestrations = useEveryItem(orchestrationPages);
  return {
    data:
      plans && orchestrations && [...plans, ...orchestrations].sort((a, b) => b.createdAt.localeCompare(a.createdAt)),
    error: planPages.error ?? orchestrationPages.error,
    refetch: () => Promise.all([planPages.refetch(), orchestrationPages.refetch()]),
  };
}
