import { Lock, type LucideIcon } from 'lucide-react';
import { type ReactNode, useId } from 'react';
import { Time } from '~/shared/ui/time.tsx';
import type { OpenRequest, ShownRequest } from './use-shown-requests.ts';

export interface CardProps<Kind extends OpenRequest['kind']> {
  readonly request: ShownRequest;
  readonly ask: Extract<OpenRequest['ask'], { kind: Kind }>;
}

interface FrameProps {
  readonly request: OpenRequest;
  readonly icon: LucideIcon;
  readonly title: string;
  readonly answer: ReactNode;
  readonly children: ReactNode;
}

export function RequestFrame({ request, icon: Icon, title, answer, children }: FrameProps): ReactNode {
  const titleId = useId();
  return (
    <article aria-labelledby={titleId} className="min-w-0 rounded-xl border border-line-strong bg-surface shadow-card">
      <div className="grid grid-cols-1 gap-3 p-4">
        <div className="flex items-baseline gap-2">
          <Icon aria-hidden className="mt-[3px] size-4 shrink-0 self-start text-warn" />
          <p id={titleId} className="wrap-anywhere min-w-0 flex-1 font-medium">
            {title}
          </p>
          <Time at={request.createdAt} />
        </div>
        {children}
      </div>
      <div className="grid grid-cols-1 gap-2.5 rounded-b-xl border-t bg-sunken px-4 py-3">
        {answer}
        {request.cannotAnswer && (
          <p className="flex gap-1.5 text-muted text-xs">
            <Lock aria-hidden className="mt-0.5 size-3 shrink-0" />
            {request.cannotAnswer}
          </p>
        )}
      </div>
    </article>
  );
}
