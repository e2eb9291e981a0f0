import {
  ArrowLeftRight,
  BellRing,
  Brain,
  FoldVertical,
  GitBranch,
  LifeBuoy,
  ListTree,
  type LucideIcon,
  Megaphone,
  Repeat,
  RotateCw,
  Scissors,
  User,
  Workflow,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { Markdown } from '~/markdown/markdown.tsx';
import type { Item } from '../transcript/items.ts';
import { Line, Output } from './line.tsx';

const icons: Record<Item<'notice'>['topic'], LucideIcon> = {
  mode: ArrowLeftRight,
  nudge: BellRing,
  decision: User,
  retry: RotateCw,
  loop: Repeat,
  worktree: GitBranch,
  recovery: LifeBuoy,
  reply: Scissors,
  plan: ListTree,
  run: Workflow,
  post: Megaphone,
};

export function NoticeRow({ item: { topic, text, detail } }: { item: Item<'notice'> }): ReactNode {
  return (
    <Line icon={icons[topic]} folded={detail && <Output text={detail} />}>
      {text}
    </Line>
  );
}

export function ReasoningRow({ text }: { text: string }): ReactNode {
  return (
    <Line icon={Brain} folded={<Aside text={text} />}>
      Reasoning
    </Line>
  );
}

export function CompactionRow({ summary }: { summary: string }): ReactNode {
  return (
    <Line icon={FoldVertical} folded={<Aside text={summary} />}>
      Summarized the conversation so far, to make room
    </Line>
  );
}

function Aside({ text }: { text: string }): ReactNode {
  return (
    <div className="py-0.5 text-muted text-sm">
      <Markdown text={text} />
    </div>
  );
}
