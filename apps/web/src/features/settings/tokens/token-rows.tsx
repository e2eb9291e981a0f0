import { TimerOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { type Outputs, useTRPCClient } from '~/shared/client/trpc.ts';
import { useWorkspace } from '~/shared/client/workspace.ts';
import { Confirm } from '~/shared/form/confirm.tsx';
import { RemoveButton, Row, Rows } from '~/shared/layout/section.tsx';
import { DialogButton } from '~/shared/ui/dialog-button.tsx';
import { Badge } from '~/shared/ui/status.tsx';
import { Time } from '~/shared/ui/time.tsx';

type Token = Outputs['token']['list']['items'][number];

export function TokenRows({ tokens }: { tokens: Token[] }): ReactNode {
  return (
    <Rows>
      {tokens.map((token) => (
        <TokenRow key={token.id} token={token} />
      ))}
    </Rows>
  );
}

function TokenRow({ token }: { token: Token }): ReactNode {
  const client = useTRPCClient();
  const { id: tokenId, owner, expired, createdAt, expiresAt, lastUsedAt } = token;
  const isOwn = owner.id === useWorkspace().user.id;
  const name = isOwn ? token.name : `${owner.name}'s ${token.name}`;
  return (
    <Row
      title={token.name}
      badges={
        <>
          {!isOwn && <span className="text-muted text-sm">{owner.name}</span>}
          {expired && (
            <Badge tone="warn" icon={TimerOff}>
              Expired
            </Badge>
          )}
        </>
      }
      detail={
        <>
          <When label="Created" at={createdAt} /> ·{' '}
          {expiresAt ? <When label={expired ? 'Expired' : 'Expires'} at={expiresAt} /> : 'Never expires'} ·{' '}
          {lastUsedAt ? <When label="Last used" at={lastUsedAt} /> : 'Never used'}
        </>
      }
    >
      {!expired && (
        <DialogButton
          icon={TimerOff}
          label={`Expire ${name}`}
          dialog={(close) => (
            <Confirm
              title={`Expire ${name} now?`}
              verb="Expire"
              onClose={close}
              onConfirm={() => client.token.expire.mutate({ tokenId })}
            >
              It stops working at once, and stays in this list with its last use.
            </Confirm>
          )}
        />
      )}
      <RemoveButton verb="Revoke" name={name} onConfirm={() => client.token.revoke.mutate({ tokenId })}>
        {expired
          ? 'It no longer works. This takes it off the list.'
          : 'Whatever uses this token loses its access at once.'}
      </RemoveButton>
    </Row>
  );
}

function When({ label, at }: { label: string; at: string }): ReactNode {
  return (
    <>
      {label} <Time at={at} />
    </>
  );
}
