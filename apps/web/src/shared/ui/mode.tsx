import { type Mode, profiles, selectableModes } from '@detent/modes';
import { ListTree, type LucideIcon, Network, ScanSearch, SquareTerminal } from 'lucide-react';
import type { ReactNode } from 'react';
import { Badge } from './status.tsx';

export const modeIcons: Record<Mode, LucideIcon> = {
  chat: SquareTerminal,
  plan: ListTree,
  review: ScanSearch,
  orchestrate: Network,
};

export function ModeBadge({ mode }: { mode: Mode }): ReactNode {
  return (
    <span data-mode={mode} className="contents">
      <Badge tone="mode" icon={modeIcons[mode]}>
        {profiles[mode].label}
      </Badge>
    </span>
  );
}

export const modeChoices = selectableModes.map((mode) => ({
  value: mode,
  mode,
  icon: modeIcons[mode],
  label: profiles[mode].label,
  description: profiles[mode].summary,
}));
