import { coversTarget, formatTarget, type HostVisit, readAllowedHosts, ruleHostOf } from '@detent/modes';
import { useInfiniteQuery } from '@tanstack/react-query';
import { Check, ShieldAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTRPC, useTRPCClient } from '~/shared/client/trpc.ts';
import { useWorkspace } from '~/shared/client/workspace.ts';
import { Confirm } from '~/shared/form/confirm.tsx';
import { Form, Submit } from '~/shared/form/form.tsx';
import { useForm } from '~/shared/form/use-form.ts';
import { DialogButton } from '~/shared/ui/dialog-button.tsx';
import { byCursor, useEveryItem } from '~/shared/ui/paged.tsx';
import { Badge } from '~/shared/ui/status.tsx';

interface AllowHostProps {
  readonly visit: HostVisit;
  readonly repoId: string;
}

/** Offers what would let a host through that a test of commands was refused, where something would. */
export function AllowHost({ visit, repoId }: AllowHostProps): ReactNode {
  if (visit.by === 'unattended') return <AllowForRepository visit={visit} repoId={repoId} />;
  return ['private', 'loopback', 'own-address'].includes(visit.by) && <ListForWorkspace visit={visit} />;
}

function AllowForRepository({ visit, repoId }: AllowHostProps): ReactNode {
  const client = useTRPCClient();
  const { workspaceId } = useWorkspace();
  const input = { workspaceId, scope: 'repository', repoId } as const;
  const query = useInfiniteQuery(useTRPC().rule.list.infiniteQueryOptions(input, byCursor));
  const rules = useEveryItem(query) ?? [];
  const form = useForm({
    initial: {},
    onSubmit: () =>
      client.rule.add.mutate({ workspaceId, repoId, subject: { host: ruleHostOf(visit) }, decision: 'allow' }),
  });
  const allowed = rules.flatMap(({ subject, decision }) =>
    'host' in subject && decision === 'allow' ? subject.host : [],
  );
  if (isAmong(allowed, visit)) return <Allowed />;
  return (
    <Form
      form={form}
      actions={
        <Submit variant="secondary" size="sm">
          Allow for this repository
        </Submit>
      }
    />
  );
}

function ListForWorkspace({ visit }: Pick<AllowHostProps, 'visit'>): ReactNode {
  const client = useTRPCClient();
  const { workspaceId, workspace } = useWorkspace();
  const { allowedHosts, version } = workspace;
  const host = formatTarget(visit);
  if (allowedHosts.includes(host)) return <Allowed />;
  const list = (): Promise<void> =>
    client.workspace.update.mutate({ workspaceId, version, allowedHosts: [...allowedHosts, host] });
  const confirm = (close: () => void): ReactNode => (
    <Confirm title={`Open ${host} to the workspace?`} verb="Add to allowed hosts" onConfirm={list} onClose={close}>
      It is on this server or its private network. Commands of every repository in this workspace, code under review
      included, will reach it unasked, and so will web_fetch. You can remove it in Settings, under Workspace.
    </Confirm>
  );
  return (
    <DialogButton icon={ShieldAlert} size="sm" dialog={confirm}>
      Allow for the workspace
    </DialogButton>
  );
}

function isAmong(hosts: readonly string[], visit: HostVisit): boolean {
  return readAllowedHosts(hosts).some((entry) => coversTarget(entry, visit));
}

function Allowed(): ReactNode {
  return (
    <Badge tone="good" icon={Check}>
      Allowed from now on
    </Badge>
  );
}
