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
  const address = addressIn(useSearchParams());
  const changed = (from: SpaceAddress, changes: SpaceAddress): string =>
    paths.space(workspaceId, spaceId, { ...from, ...changes });
  return {
    address,
    href: (changes) => changed(address, changes),
    // Next follows the History API without asking the server, but a moment later, so `address` may be one move behind.
    go(changes) {
      const now = addressIn(new URLSearchParams(location.search));
      if (changed(now, changes) !== changed(now, {})) history.pushState(null, '', changed(now, changes));
    },
  };
}

function addressIn(search: URLSearchParams): SpaceAddress {
  return {
    conversation: search.get('conversation') ?? undefined,
    tab: tabs.find((tab) => tab === search.get('tab')),
    turn: search.get('turn') ?? undefined,
    proposal: search.get('proposal') ?? undefined,
    node: search.get('node') ?? undefined,
    wide: search.has('tab') && search.has('wide'),
  };
}
