import { DoorOpen } from 'lucide-react';
import type { ReactNode } from 'react';
import { Markdown } from '~/shared/markdown/markdown.tsx';
import { type Choice, DecisionForm } from './decision-form.tsx';
import { type CardProps, RequestFrame } from './request-frame.tsx';

const choices: Choice[] = [
  { label: 'Allow', decision: 'grant' },
  { label: 'Keep planning', decision: 'reject' },
];

export function PlanExitCard({ request, ask }: CardProps<'plan_exit'>): ReactNode {
  return (
    <RequestFrame
      request={request}
      icon={DoorOpen}
      title={`${request.agentName} asks to leave Plan mode`}
      answer={<DecisionForm request={request} choices={choices} />}
    >
      <Markdown text={ask.summary} />
      <p className="text-muted text-sm">
        If you allow it, {request.agentName} switches this space to Agent mode and starts a new turn, which can edit
        files and run commands. Until then the space stays read-only. Switching the mode by hand withdraws this request.
      </p>
    </RequestFrame>
  );
}
