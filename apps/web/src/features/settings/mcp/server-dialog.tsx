import type { ReactNode } from 'react';
import { type Outputs, useTRPCClient } from '~/shared/client/trpc.ts';
import { useWorkspace } from '~/shared/client/workspace.ts';
import { CheckboxField, ChoicesField, FormField } from '~/shared/form/fields.tsx';
import { Form, Submit } from '~/shared/form/form.tsx';
import { useForm } from '~/shared/form/use-form.ts';
import { Dialog } from '~/shared/ui/dialog.tsx';
import { Input, Textarea, verbatim } from '~/shared/ui/field.tsx';

export type McpServer = Outputs['mcpServer']['list']['items'][number];

const kinds = [
  { value: 'http', label: 'Address', description: 'A server that speaks streamable HTTP' },
  { value: 'stdio', label: 'Program', description: 'Runs on the workers, in the sandbox' },
] as const;

const secretTexts = {
  http: { label: 'Headers', placeholder: 'Authorization: Bearer …' },
  stdio: { label: 'Environment variables', placeholder: 'API_KEY=…' },
};

const addressFields = ['kind', 'url', 'command', 'args'];

/** The name of a stored secret's checkbox. */
const removalOf = (secretName: string): string => `remove:${secretName}`;

export function ServerDialog({ server, onClose }: { server?: McpServer; onClose: () => void }): ReactNode {
  const client = useTRPCClient();
  const { workspaceId } = useWorkspace();
  const stored = server?.address;
  const secretNames = server?.secretNames ?? [];
  const form = useForm({
    initial: {
      name: server?.name ?? '',
      kind: stored?.kind ?? 'http',
      url: stored?.kind === 'http' ? stored.url : '',
      command: stored?.kind === 'stdio' ? stored.command : '',
      args: stored?.kind === 'stdio' ? stored.args.join('\n') : '',
      hosts: server?.hosts.join('\n') ?? '',
      readable: foldersWith('read', server),
      writable: foldersWith('write', server),
      secrets: '',
      ...Object.fromEntries(secretNames.map((name) => [removalOf(name), false])),
    },
    version: server?.version,
    draft: `mcp-server:${server?.id ?? 'new'}`,
    // An address or an argument can hold a key too.
    secrets: ['secrets', 'url', 'args'],
    async onSubmit({ values, changes, version }) {
      const { name, kind, url, command, args } = values;
      const address = kind === 'http' ? { kind, url } : { kind, command, args: linesOf(args) };
      const removed = secretNames.filter((each) => removalOf(each) in changes).map((each) => [each, null]);
      const secrets = { ...Object.fromEntries(removed), ...readSecrets(values.secrets) };
      const hasMoved = addressFields.some((field) => field in changes);
      const hosts = values.hosts.match(/[^\s,]+/g) ?? [];
      const folders = [
        ...linesOf(values.readable).map((path) => ({ path, access: 'read' as const })),
        ...linesOf(values.writable).map((path) => ({ path, access: 'write' as const })),
      ];
      await (server
        ? client.mcpServer.update.mutate({
            mcpServerId: server.id,
            version,
            name: changes.name,
            address: hasMoved ? address : undefined,
            hosts: 'hosts' in changes ? hosts : undefined,
            folders: 'readable' in changes || 'writable' in changes ? folders : undefined,
            secrets,
          })
        : client.mcpServer.add.mutate({ workspaceId, name, address, hosts, folders, secrets }));
      onClose();
    },
  });

  const { kind } = form.values;
  const kept = secretNames.length > 0 ? ' A stored one stays, unless you name it again or remove it.' : '';
  return (
    <Dialog
      title={server ? `Edit ${server.name}` : 'Add an MCP server'}
      description="Its tools join the surface of every agent in this workspace."
      onClose={onClose}
    >
      <Form form={form} actions={<Submit>{server ? 'Save' : 'Add server'}</Submit>}>
        <FormField name="name" label="Name" hint="Agents see it before the name of each tool.">
          <Input {...verbatim} placeholder="tracker" />
        </FormField>
        <ChoicesField name="kind" label="Reached as" choices={kinds} />
        {kind === 'http' ? (
          <FormField key="url" name="url" label="URL">
            <Input {...verbatim} inputMode="url" placeholder="https://example.com/mcp" />
          </FormField>
        ) : (
          <>
            <FormField name="command" label="Command" hint="The program alone. No shell reads it.">
              <Input {...verbatim} placeholder="npx" />
            </FormField>
            <FormField name="args" label="Arguments" hint="One on each line.">
              <Textarea {...verbatim} />
            </FormField>
            <FormField
              name="hosts"
              label="Hosts"
              hint="One on each line. It reaches only these and the server’s package sources. localhost or a database needs its port."
            >
              <Textarea {...verbatim} rows={2} placeholder="api.example.com" />
            </FormField>
            <div className="grid gap-4 sm:grid-cols-2">
              <FormField name="readable" label="Folders to read" hint="One whole path on each line.">
                <Textarea {...verbatim} rows={2} placeholder="/srv/handbook" />
              </FormField>
              <FormField name="writable" label="Folders to write" hint="It also has a home folder.">
                <Textarea {...verbatim} rows={2} placeholder="/srv/notes" />
              </FormField>
            </div>
          </>
        )}
        <FormField
          name="secrets"
          label={secretTexts[kind].label}
          hint={`One on each line. They are stored encrypted, and never shown again.${kept}`}
        >
          <Textarea {...verbatim} placeholder={secretTexts[kind].placeholder} />
        </FormField>
        {secretNames.length > 0 && (
          <div className="grid gap-0.5">
            {secretNames.map((name) => (
              <CheckboxField key={name} name={removalOf(name)} label={`Remove ${name}`} />
            ))}
          </div>
        )}
      </Form>
    </Dialog>
  );
}

function foldersWith(access: 'read' | 'write', server?: McpServer): string {
  return (server?.folders ?? []).flatMap((folder) => (folder.access === access ? folder.path : [])).join('\n');
}

function linesOf(text: string): string[] {
  return text
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);
}

function readSecrets(text: string): Record<string, string> {
  const secrets = new Map<string, string>();
  for (const [at, line] of linesOf(text).entries()) {
    const [, name, value = ''] = /^([\w-]+)\s*[:=](.*)$/.exec(line) ?? [];
    if (!name) throw new Error(`Line ${at + 1} of the secrets needs a name, then : or =, then its value.`);
    if (secrets.has(name)) throw new Error(`${name} is there twice. Keep one of its lines.`);
    secrets.set(name, value);
  }
  return Object.fromEntries(secrets);
}
