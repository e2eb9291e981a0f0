import { useParams, useSearchParams } from 'next/navigation';
import { paths, type SpaceAddress } from '~/client/paths.ts';

const tabs: readonly SpaceAddress['tab'][] = ['plan', 'changes', 'mode'];

interface SpaceAddressing {
  readonly address: SpaceAddress;
  /** Changes merge into the current address, and `undefined` removes a part. */
  href(changes: SpaceAddress): string;
  go(changes: SpaceAddress): void;
}

export function useSpaceAddress(): SpaceAddressing {
  const { workspaceId, spaceId } = useParams<{ workspaceId: string; spaceId: string }>();
  const search = useSearchParams();
  const address = {
    conversation: search.get('conversation') ?? undefined,
    tab: tabs.find((tab) => tab === search.get('tab')),
    turn: search.get('turn') ?? undefined,
    proposal: search.get('proposal') ?? undefined,
    node: search.get('node') ?? undefined,
    wide: search.has('tab') && search.has('wide'),
  };
  const href = (changes: SpaceAddress): string => paths.space(workspaceId, spaceId, { ...address, ...changes });
  // Next follows the History API without asking the server, which its own router would do.
  return { address, href, go: (changes) => history.pushState(null, '', href(changes)) };
}
