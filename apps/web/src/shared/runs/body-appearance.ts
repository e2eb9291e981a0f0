import type { StepBody } from '@detent/plans';
import {
  Bot,
  FolderDown,
  FolderPlus,
  Gavel,
  GitMerge,
  type LucideIcon,
  Scale,
  ScanSearch,
  Sparkles,
  SquareTerminal,
  Ticket,
} from 'lucide-react';

export const bodyAppearances: Record<StepBody, { readonly label: string; readonly icon: LucideIcon }> = {
  'create-space': { label: 'Opens a space', icon: FolderPlus },
  agent: { label: 'Agent', icon: Bot },
  command: { label: 'Command', icon: SquareTerminal },
  merge: { label: 'Merge', icon: GitMerge },
  ticket: { label: 'Ticket', icon: Ticket },
  'check-out': { label: 'Checkout', icon: FolderDown },
  reviewer: { label: 'Reviewer', icon: ScanSearch },
  peer: { label: 'Peer check', icon: Scale },
  checks: { label: 'Check command', icon: SquareTerminal },
  finalize: { label: 'Verdict', icon: Gavel },
  synthesis: { label: 'Synthesis', icon: Sparkles },
};
