'use client';

import { useInfiniteQuery } from '@tanstack/react-query';
import { KeyRound, Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTRPC, useTRPCClient } from '~/client/trpc.ts';
import { useWorkspace } from '~/client/workspace.ts';
import { Dialog } from '~/ui/dialog.tsx';
import { DialogButton } from '~/ui/dialog-button.tsx';
import { Input } from '~/ui/field.tsx';
import { Form, FormField, Submit, type Typed } from '~/ui/form.tsx';
import { byCursor, Paged } from '~/ui/paged.tsx';
import { Time } from '~/ui/time.tsx';
import { OwnGitHubToken } from './github/own-token.tsx';
import { NoRows, RemoveButton, Row, Rows, Section } from './section.tsx';
import { ShownOnce } from './shown-once.tsx';

export function TokensPage(): ReactNode {
  return (
    <>
      <ApiTokens />
      <OwnGitHubToken />
    </>
  );
}

function ApiTokens(): ReactNode {
  const client = useTRPCClient();
  const { workspaceId } = useWorkspace();
  const query = useInfiniteQuery(useTRPC().token.list.infiniteQueryOptions({ workspaceId }, byCursor));
  // Tokens are personal, so no live event tells of them.
  const refresh = (): Promise<unknown> => query.refetch();
  return (
    <Section
      title="API tokens"
      description="Your own, for scripts. A token does a member's work at most, and can neither answer confirmations nor change settings."
      action={
        <DialogButton icon={Plus} dialog={(close) => <NewTokenDialog onCreated={refresh} onClose={close} />}>
          New token
        </DialogButton>
      }
    >
      <Paged
        query={query}
        empty={<NoRows icon={KeyRound}>You have no tokens. Create one to use Detent from a script.</NoRows>}
      >
        {(tokens) => (
          <Rows>
            {tokens.map(({ id, name, createdAt }) => (
              <Row
                key={id}
                title={name}
                detail={
                  <>
                    Created <Time at={createdAt} />
                  </>
                }
              >
                <RemoveButton
                  verb="Revoke"
                  name={name}
                  onConfirm={() => client.token.revoke.mutate({ tokenId: id }).then(refresh)}
                >
                  Whatever uses this token loses its access at once.
                </RemoveButton>
              </Row>
            ))}
          </Rows>
        )}
      </Paged>
    </Section>
  );
}

function NewTokenDialog({ onCreated, onClose }: { onCreated: () => void; onClose: () => void }): ReactNode {
  const client = useTRPCClient();
  const { workspaceId } = useWorkspace();
  const [token, setToken] = useState<string>();

  async function create(typed: Typed): Promise<void> {
    setToken((await client.token.create.mutate({ workspaceId, name: typed('name') })).token);
    onCreated();
  }

  return (
    <Dialog
      title="New API token"
      description="Send it in the Authorization header, after the word Bearer."
      onClose={onClose}
    >
      {token ? (
        <ShownOnce label="Token" secret={token} onDone={onClose} />
      ) : (
        <Form onSubmit={create} actions={<Submit>Create token</Submit>}>
          <FormField name="name" label="Name">
            <Input autoComplete="off" placeholder="What it is for" />
          </FormField>
        </Form>
      )}
    </Dialog>
  );
}
