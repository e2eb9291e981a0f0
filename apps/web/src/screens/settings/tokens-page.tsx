'use client';

import { useInfiniteQuery } from '@tanstack/react-query';
import { KeyRound, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { ClientLines } from '~/features/settings/tokens/client-lines.tsx';
import { NewTokenDialog } from '~/features/settings/tokens/new-token.tsx';
import { TokenRows } from '~/features/settings/tokens/token-rows.tsx';
import { useTRPC } from '~/shared/client/trpc.ts';
import { useWhyNot, useWorkspace } from '~/shared/client/workspace.ts';
import { NoRows, Section } from '~/shared/layout/section.tsx';
import { DialogButton } from '~/shared/ui/dialog-button.tsx';
import { byCursor, Paged } from '~/shared/ui/paged.tsx';

export function TokensPage(): ReactNode {
  const seesEveryones = !useWhyNot('manageAllTokens');
  return (
    <>
      <OwnTokens />
      <Section
        title="Connect a client"
        description="Detent is an MCP server. From your own client you can read this workspace, talk to agents, open reviews and decide plan exits."
      >
        <ClientLines token="YOUR_TOKEN" />
      </Section>
      {seesEveryones && <OthersTokens />}
    </>
  );
}

function OwnTokens(): ReactNode {
  const { workspaceId } = useWorkspace();
  const query = useInfiniteQuery(useTRPC().token.list.infiniteQueryOptions({ workspaceId }, byCursor));
  return (
    <Section
      title="API tokens"
      description="Your own, for scripts and MCP clients. A token does a member's work at most: it cannot approve plans, answer confirmations or change settings."
      action={
        <DialogButton icon={Plus} dialog={(close) => <NewTokenDialog onClose={close} />}>
          New token
        </DialogButton>
      }
    >
      <Paged
        query={query}
        empty={<NoRows icon={KeyRound}>You have no tokens. Create one for a script or an MCP client.</NoRows>}
      >
        {(tokens) => <TokenRows tokens={tokens} />}
      </Paged>
    </Section>
  );
}

function OthersTokens(): ReactNode {
  const { workspaceId, user } = useWorkspace();
  const query = useInfiniteQuery(useTRPC().token.listAll.infiniteQueryOptions({ workspaceId }, byCursor));
  const none = <NoRows icon={KeyRound}>Nobody else has a token.</NoRows>;
  return (
    <Section title="Other people's API tokens" description="Admins can see them and end them, but never read them.">
      <Paged query={query} empty={none}>
        {(tokens) => {
          const others = tokens.filter(({ owner }) => owner.id !== user.id);
          return others.length > 0 ? <TokenRows tokens={others} /> : !query.hasNextPage && none;
        }}
      </Paged>
    </Section>
  );
}
