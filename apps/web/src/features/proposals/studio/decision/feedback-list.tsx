import type { Feedback, Proposal } from '@detent/plans';
import type { ReactNode } from 'react';

interface FeedbackListProps {
  readonly label: string;
  readonly content: Proposal;
  readonly items: readonly (Feedback & { readonly id: string })[];
}

export function FeedbackList({ label, content, items }: FeedbackListProps): ReactNode {
  return (
    <ul aria-label={label} className="divide-y rounded-lg border text-sm">
      {items.map(({ id, nodeKey, authorName, text }) => (
        <li key={id} className="wrap-anywhere px-3 py-2">
          <p className="text-muted text-xs">
            {authorName} {nodeKey === null ? 'to the agent' : 'on '}
            {nodeKey !== null && (
              <span className="font-medium text-ink">
                {content.tickets.find(({ key }) => key === nodeKey)?.title ?? 'a part that was removed'}
              </span>
            )}
          </p>
          <p className="whitespace-pre-line">{text}</p>
        </li>
      ))}
    </ul>
  );
}
