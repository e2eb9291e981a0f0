import { type Mode, mayWrite, profiles } from '@detent/modes';
import { useQuery } from '@tanstack/react-query';
import { ArrowLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTRPC } from '~/client/trpc.ts';
import { Markdown } from '~/markdown/markdown.tsx';
import { AddressLink } from '~/space/address-link.tsx';
import { buttonClass } from '~/ui/button.tsx';
import { cn } from '~/ui/cn.ts';
import { modeIcons } from '~/ui/mode.tsx';
import { Empty, Loaded } from '~/ui/states.tsx';
import { MessageRow, said } from './rows/message.tsx';

/** Stands in an empty conversation. */
export function Invitation({ mode }: { mode: Mode }): ReactNode {
  const profile = profiles[mode];
  return (
    <div data-mode={mode} className="contents [&_svg]:text-mode">
      <Empty icon={modeIcons[mode]} title={`${profile.label} mode`}>
        {profile.summary}.{' '}
        {mayWrite(profile)
          ? 'Its work stays in this space, where you can read and undo every change.'
          : 'It has no tool that changes a file or runs a command.'}
      </Empty>
    </div>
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
          {body.kind === 'message' && <MessageRow {...said(body)} at={createdAt} />}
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
