import { MessageSquareReply, MessagesSquare } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import { AddressLink } from '~/shared/space/address-link.tsx';
import { IconButton } from '~/shared/ui/button.tsx';
import { CopyButton } from '~/shared/ui/copy-button.tsx';
import { useRowContext } from '../row-context.ts';

interface ThreadedProps {
  readonly messageId: string | undefined;
  readonly text: string;
  readonly copyLabel: string;
  readonly children: ReactNode;
}

/** Gives a message or an answer its actions. They float above it under a pointer, and stand below it on a touch screen. */
export function Threaded({ messageId, text, copyLabel, children }: ThreadedProps): ReactNode {
  const { conversations, whyNotTalk, startThread } = useRowContext();
  const thread = conversations.find((conversation) => conversation.messageId === messageId);
  return (
    <div className="group/said relative py-1">
      {children}
      {messageId && (
        <Actions messageId={messageId} text={text} copyLabel={copyLabel} whyNot={whyNotTalk} onThread={startThread} />
      )}
      {thread && (
        <AddressLink
          to={{ conversation: thread.id }}
          className="mt-1 flex h-6 w-fit items-center gap-2 rounded font-medium text-sm hover:underline"
        >
          <MessagesSquare aria-hidden className="size-3.5 text-muted" />
          Open thread
        </AddressLink>
      )}
    </div>
  );
}

interface ActionsProps extends Pick<ThreadedProps, 'text' | 'copyLabel'> {
  readonly messageId: string;
  readonly whyNot: string | undefined;
  readonly onThread: (input: { messageId: string }) => void;
}

const Actions = memo(function Actions({ messageId, text, copyLabel, whyNot, onThread }: ActionsProps): ReactNode {
  return (
    <div className="pointer-fine:-top-6 pointer-fine:absolute right-0 pointer-coarse:-ml-1.5 flex rounded-lg pointer-fine:border pointer-fine:bg-raised pointer-fine:opacity-0 pointer-fine:shadow-card transition-opacity group-hover/said:opacity-100 has-focus-visible:opacity-100">
      <CopyButton text={text} label={copyLabel} />
      <IconButton
        icon={MessageSquareReply}
        label="Reply in thread"
        whyNot={whyNot}
        onClick={() => onThread({ messageId })}
      />
    </div>
  );
});
