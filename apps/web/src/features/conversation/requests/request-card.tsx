import type { ReactNode } from 'react';
import { ClickGuardedCard } from '~/shared/ui/click-guard.tsx';
import { ConfirmationCard } from './confirmation-card.tsx';
import { PlanExitCard } from './plan-exit-card.tsx';
import { QuestionCard } from './question-card.tsx';
import { cardStateKey, type ShownRequest } from './use-shown-requests.ts';

/** Something that waits for a person, with the means to answer it. The same in a conversation and in the inbox. */
export function RequestCard({ request }: { request: ShownRequest }): ReactNode {
  return (
    <ClickGuardedCard stateKey={cardStateKey(request)}>
      <CardOfKind request={request} />
    </ClickGuardedCard>
  );
}

function CardOfKind({ request }: { request: ShownRequest }): ReactNode {
  const { ask } = request;
  switch (ask.kind) {
    case 'question':
      return <QuestionCard request={request} ask={ask} />;
    case 'confirmation':
      return <ConfirmationCard request={request} ask={ask} />;
    case 'plan_exit':
      return <PlanExitCard request={request} ask={ask} />;
  }
}
