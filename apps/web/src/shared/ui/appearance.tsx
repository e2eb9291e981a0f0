import { LoaderCircle, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { cn } from './cn.ts';
import { Badge, type Tone } from './status.tsx';

/** How a state shows: never a colour without an icon and a word. */
export interface Appearance {
  readonly label: string;
  readonly tone: Tone;
  readonly icon: LucideIcon;
}

/** The text colour of each tone. A shape takes it with `bg-current`. */
export const toneColours: Record<Tone, string> = {
  neutral: 'text-muted',
  mode: 'text-mode',
  good: 'text-good',
  warn: 'text-warn',
  bad: 'text-bad',
};

const motionOf = ({ icon }: Appearance): string => (icon === LoaderCircle ? 'motion-safe:[&>svg]:animate-spin' : '');

export function StatusBadge({ appearance }: { appearance: Appearance }): ReactNode {
  return (
    <Badge tone={appearance.tone} icon={appearance.icon} className={motionOf(appearance)}>
      {appearance.label}
    </Badge>
  );
}

/** Quieter than a badge, for rows and nodes. */
export function StatusMark({ appearance, className }: { appearance: Appearance; className?: string }): ReactNode {
  return (
    <span
      className={cn(
        'flex shrink-0 items-center gap-1.5 text-xs',
        toneColours[appearance.tone],
        motionOf(appearance),
        className,
      )}
    >
      <appearance.icon aria-hidden className="size-3.5 shrink-0" />
      <span className="whitespace-nowrap">{appearance.label}</span>
    </span>
  );
}

/** For a row with no room for the word, which is then its name and its tooltip. */
export function StatusIcon({ appearance }: { appearance: Appearance }): ReactNode {
  return (
    <span title={appearance.label} className={cn('shrink-0', toneColours[appearance.tone], motionOf(appearance))}>
      <appearance.icon role="img" aria-label={appearance.label} className="size-4" />
    </span>
  );
}
