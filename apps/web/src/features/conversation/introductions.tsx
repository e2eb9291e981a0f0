import { type Mode, mayWrite, profiles } from '@detent/modes';
import { useQuery } from '@tanstack/react-query';
import { ArrowLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTRPC } from '~/shared/client/trpc.ts';
import { Markdown } from '~/shared/markdown/markdown.tsx';
import { AddressLink } from '~/shared/space/address-link.tsx';
import { buttonClass } from '~/shared/ui/button.tsx';
import { cn } from '~/shared/ui/cn.ts';
import { modeIcons } from '~/shared/ui/mode.tsx';
import { Empty, Loaded } from '~/shared/ui/states.tsx';
import { useRowContext } from './row-context.ts';
import { MessageRow, messageContent } from './rows/message.tsx';

/** Stands in an empty conversation. */
export function Introduction({ mode, hasFiles }: { mode: Mode; hasFiles: boolean }): ReactNode {
  const profile = profiles[mode];
  const promise = mayWrite(profile)
    ? 'Its work stays in this space, where you can read and undo every change.'
    : 'It has no tool that changes a file or runs a command.';
  return (
    <div data-mode={mode} className="contents [&_svg]:text-mode">
      <Empty icon={modeIcons[mode]} title={`${profile.label} mode`}>
        {hasFiles
          ? `${profile.summary}. ${promise}`
          : 'This space has no repository, so the agent can talk and read the web, and has no code to work on.'}
      </Empty>
    </div>
  );
}

/** Offers the reviewers of the latest round. Of one that read the change in parts, it offers the first. */
export function ReviewIntroduction(): ReactNode {
  const { conversations } = useRowContext();
  const round = conversations.findLast(({ reviewer }) => reviewer)?.reviewer?.round;
  const latest = conversations.filter(({ reviewer }) => reviewer && reviewer.round === round);
  const links = latest
    .filter((one) => one === latest.find(({ reviewer }) => reviewer?.agentId === one.reviewer?.agentId))
    .map(({ id, title }) => (
      <AddressLink key={id} to={{ conversation: id }} className={buttonClass({ size: 'sm' })}>
        {title}
      </AddressLink>
    ));
  return (
    <Empty icon={modeIcons.review} title="Ask about this change" action={links.length > 0 && links}>
      The agent here can read the code and the findings, and cannot change a file. Each reviewer has a conversation of
      its own, where you can watch it work and question it.
    </Empty>
  );
}

/** The message that a thread hangs off, and the way back to it. */
export function ThreadOrigin({ messageId }: { messageId: string }): ReactNode {
  const query = useQuery(useTRPC().conversation.message.queryOptions({ messageId }));
  return (
    <Loaded query={query}>
      {({ body, createdAt, conversationId }) => (
        <div className="pt-2">
          <AddressLink
            to={{ conversation: conversationId }}
            className={cn(buttonClass({ variant: 'ghost', size: 'sm' }), '-ml-1.5')}
          >
            <ArrowLeft aria-hidden className="size-3.5" />
            Back to the conversation
          </AddressLink>
          {body.kind === 'message' && <MessageRow {...messageContent(body)} at={createdAt} />}
          {body.kind === 'reply' && (
            <div className="mt-4 border-line-strong border-l-2 pl-4">
              <Markdown text={body.parts.flatMap((part) => (part.type === 'text' ? [part.text] : [])).join('\n\n')} />
            </div>
          )}
          <p className="mt-5 flex items-center gap-3 text-muted text-xs after:flex-1 after:border-line after:border-t">
            Thread · the agent knows the conversation up to here
          </p>
        </div>
      )}
    </Loaded>
  );
}
