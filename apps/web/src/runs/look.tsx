import { LoaderCircle, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { cn } from '~/ui/cn.ts';
import { Badge, type Tone } from '~/ui/status.tsx';

/** How a state shows: never a colour without an icon and a word. */
export interface Look {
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

const motionOf = ({ icon }: Look): string => (icon === LoaderCircle ? 'motion-safe:[&>svg]:animate-spin' : '');

export function LookBadge({ look }: { look: Look }): ReactNode {
  return (
    <Badge tone={look.tone} icon={look.icon} className={motionOf(look)}>
      {look.label}
    </Badge>
  );
}

/** Quieter than a badge, for rows and nodes. */
export function LookMark({ look, className }: { look: Look; className?: string }): ReactNode {
  return (
    <span
      className={cn('flex shrink-0 items-center gap-1.5 text-xs', toneColours[look.tone], motionOf(look), className)}
    >
      <look.icon aria-hidden className="size-3.5 shrink-0" />
      <span className="whitespace-nowrap">{look.label}</span>
    </span>
  );
}

/** For a row with no room for the word, which is then its name and its tooltip. */
export function LookIcon({ look }: { look: Look }): ReactNode {
  return (
    <span title={look.label} className={cn('shrink-0', toneColours[look.tone], motionOf(look))}>
      <look.icon role="img" aria-label={look.label} className="size-4" />
    </span>
  );
}
