'use client';

import { useInfiniteQuery, useMutation } from '@tanstack/react-query';
import { Lock, Pencil, Plug, Plus, RotateCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { type McpServer, ServerDialog } from '~/features/settings/mcp/server-dialog.tsx';
import { useTRPC, useTRPCClient } from '~/shared/client/trpc.ts';
import { useWhyNot, useWorkspace } from '~/shared/client/workspace.ts';
import { NoRows, RemoveButton, Row, Rows, Section } from '~/shared/layout/section.tsx';
import { IconButton } from '~/shared/ui/button.tsx';
import { DialogButton } from '~/shared/ui/dialog-button.tsx';
import { LabelledOptions, Select } from '~/shared/ui/field.tsx';
import { byCursor, Paged } from '~/shared/ui/paged.tsx';
import { Badge, Callout } from '~/shared/ui/status.tsx';
import { count } from '~/shared/wording/count.ts';

type Tool = McpServer['tools'][number];

const tierLabels: Record<Tool['tier'], string> = {
  exec: 'Exec: can do anything',
  write: 'Write: changes things',
  read: 'Read: only reads',
  off: 'Off',
};

export function McpServersPage(): ReactNode {
  const whyNot = useWhyNot('manageSettings');
  const add = (
    <DialogButton icon={Plus} whyNot={whyNot} dialog={(close) => <ServerDialog onClose={close} />}>
      Add server
    </DialogButton>
  );
  return (
    <Section
      title="MCP servers"
      description="Outside tools for agents. A tool exists only in Agent mode, and asks before each call, until you mark it as one that only reads. It then runs unasked, and on the harness in every mode."
      action={add}
    >
      {whyNot ? <NoRows icon={Lock}>{whyNot}</NoRows> : <Servers />}
    </Section>
  );
}

function Servers(): ReactNode {
  const { workspaceId } = useWorkspace();
  const servers = useInfiniteQuery(useTRPC().mcpServer.list.infiniteQueryOptions({ workspaceId }, byCursor));
  return (
    <Paged query={servers} empty={<NoRows icon={Plug}>Add a server to give agents its tools.</NoRows>}>
      {(all) => (
        <div className="grid grid-cols-1 gap-6">
          {all.map((server) => (
            <Server key={server.id} server={server} />
          ))}
        </div>
      )}
    </Paged>
  );
}

function Server({ server }: { server: McpServer }): ReactNode {
  const client = useTRPCClient();
  const { id: mcpServerId, name, address, problem, checkedAt, tools } = server;
  const refresh = useMutation(useTRPC().mcpServer.refresh.mutationOptions());
  const known = problem ? (
    <Badge tone="bad">Unreachable</Badge>
  ) : (
    <Badge tone="good">{count(tools.length, 'tool')}</Badge>
  );
  return (
    <section aria-label={name} className="grid grid-cols-1 gap-2">
      <Rows>
        <Row
          title={name}
          badges={checkedAt ? known : <Badge>Connecting…</Badge>}
          detail={address.kind === 'http' ? address.url : [address.command, ...address.args].join(' ')}
        >
          <IconButton
            icon={RotateCw}
            label={`Ask ${name} for its tools again`}
            busy={refresh.isPending}
            onClick={() => refresh.mutate({ mcpServerId })}
          />
          <DialogButton
            icon={Pencil}
            label={`Edit ${name}`}
            dialog={(close) => <ServerDialog server={server} onClose={close} />}
          />
          <RemoveButton name={name} onConfirm={() => client.mcpServer.remove.mutate({ mcpServerId })}>
            Agents lose its tools at once, and its secrets are deleted.
          </RemoveButton>
        </Row>
        {tools.map((tool) => (
          <ToolRow key={tool.name} mcpServerId={mcpServerId} tool={tool} />
        ))}
      </Rows>
      {problem && checkedAt && (
        <Callout tone="warn">
          <p className="wrap-anywhere whitespace-pre-line">{problem}</p>
          <p className="mt-1 text-muted">Its tools are off until it answers. Detent tries again every five minutes.</p>
        </Callout>
      )}
    </section>
  );
}

function ToolRow({ mcpServerId, tool }: { mcpServerId: string; tool: Tool }): ReactNode {
  const { name, description, readOnlyHint, barred } = tool;
  const setTier = useMutation(useTRPC().mcpServer.setTier.mutationOptions());
  return (
    <Row
      title={<code className="font-normal text-xs">{name}</code>}
      badges={readOnlyHint && <Badge>Claims to only read</Badge>}
      detail={description}
    >
      {barred ? (
        <Badge icon={Lock}>Only people decide approvals</Badge>
      ) : (
        <Select
          aria-label={`Tier of ${name}`}
          className="h-8 w-48"
          value={setTier.isPending ? setTier.variables.tier : tool.tier}
          onChange={({ target }) => setTier.mutate({ mcpServerId, tool: name, tier: target.value as Tool['tier'] })}
        >
          <LabelledOptions of={tierLabels} />
        </Select>
      )}
    </Row>
  );
}
