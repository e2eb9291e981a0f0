import { type UseMutationResult, useMutation } from '@tanstack/react-query';
import { useRouter } from 'next/navigation';
import { useTRPCClient } from '~/shared/client/trpc.ts';
import { useWorkspace } from '~/shared/client/workspace.ts';
import { addressOf } from './moments.ts';

/** Goes to where the person's tour stands. From inside a tour, it starts that tour afresh. */
export function useStartTour(): UseMutationResult<void, Error, void> {
  const client = useTRPCClient();
  const router = useRouter();
  const { id, tourFrom } = useWorkspace().workspace;
  return useMutation({
    async mutationFn() {
      const tour = await client.tour.start.mutate({ workspaceId: tourFrom ?? id, afresh: tourFrom !== null });
      const address = addressOf(tour.workspaceId, tour.place);
      // The old tour is closed by now, so nothing of it may be asked for again.
      if (tourFrom) location.assign(address);
      else router.push(address);
    },
  });
}
