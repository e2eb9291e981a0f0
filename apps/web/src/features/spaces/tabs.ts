import { FileDiff, ListTree, type LucideIcon, ScanSearch, ShieldCheck } from 'lucide-react';
import type { SpaceAddress } from '~/shared/client/paths.ts';
import type { Space } from '~/shared/space/space.ts';

interface Tab {
  readonly tab: NonNullable<SpaceAddress['tab']>;
  readonly label: string;
  readonly icon: LucideIcon;
}

const tabs: readonly Tab[] = [
  { tab: 'review', label: 'Review', icon: ScanSearch },
  { tab: 'plan', label: 'Plan', icon: ListTree },
  { tab: 'changes', label: 'Changes', icon: FileDiff },
  { tab: 'mode', label: 'Mode', icon: ShieldCheck },
];

/** The side tabs that a space offers. */
export function tabsOf(space: Space): Tab[] {
  const hasWork = space.kind !== 'review';
  const offered = { review: space.hasReview, plan: hasWork, changes: hasWork, mode: true };
  return tabs.filter(({ tab }) => offered[tab]);
}
