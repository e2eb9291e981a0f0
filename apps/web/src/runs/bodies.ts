import type { StepBody } from '@detent/plans';
import { Bot, FolderPlus, GitMerge, type LucideIcon, Sparkles, SquareTerminal, Ticket } from 'lucide-react';

export const bodyLooks: Record<StepBody, { readonly label: string; readonly icon: LucideIcon }> = {
  'create-space': { label: 'Opens a space', icon: FolderPlus },
  agent: { label: 'Agent', icon: Bot },
  command: { label: 'Command', icon: SquareTerminal },
  merge: { label: 'Merge', icon: GitMerge },
  ticket: { label: 'Ticket', icon: Ticket },
  synthesis: { label: 'Synthesis', icon: Sparkles },
};
