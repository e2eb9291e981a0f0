import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Tone } from '~/shared/ui/status.tsx';

/** All that the layout depends on. */
export interface Shape {
  readonly key: string;
  readonly dependsOn: readonly string[];
  readonly parent?: string;
}

export interface Tick {
  readonly checked: boolean | 'mixed';
  onToggle(): void;
}

export interface GraphNode extends Shape {
  readonly title: string;
  /** Under the title, with nothing in it that takes the focus. A short title leaves it two lines. */
  readonly detail?: ReactNode;
  readonly tone?: Tone;
  /** Before the title: the node's number, or an icon. */
  readonly mark?: string | LucideIcon;
  /** A tick box in place of the mark. */
  readonly tick?: Tick;
  /** It can no longer change, and looks so. */
  readonly frozen?: boolean;
  /** It takes no part in rewiring. */
  readonly fixed?: boolean;
}

/** In both, `to` waits for `from`. */
export interface LinkEditing {
  connect(from: string, to: string): void;
  disconnect(from: string, to: string): void;
}

export interface GraphProps {
  readonly label: string;
  readonly nodes: readonly GraphNode[];
  readonly selected?: string;
  /** With nothing when the background is clicked, or Escape is pressed. */
  onSelect?(key: string | undefined): void;
  /** Gives the nodes handles to drag between. */
  readonly linkEditing?: LinkEditing;
}
