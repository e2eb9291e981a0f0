import { type ReactNode, useState } from 'react';
import { type Outputs, useTRPCClient } from '~/client/trpc.ts';
import { useWorkspace } from '~/client/workspace.ts';
import { Choices } from '~/ui/choices.tsx';
import { Dialog } from '~/ui/dialog.tsx';
import { Input, Textarea, verbatim } from '~/ui/field.tsx';
import { Form, FormField, Submit, type Typed } from '~/ui/form.tsx';

export type McpServer = Outputs['mcpServer']['list']['items'][number];
type Kind = McpServer['address']['kind'];

const kinds = [
  { value: 'http', label: 'Address', description: 'A server that speaks streamable HTTP' },
  { value: 'stdio', label: 'Program', description: 'Runs on the workers, outside the sandbox' },
] as const;

const secretTexts = {
  http: { label: 'Headers', placeholder: 'Authorization: Bearer …' },
  stdio: { label: 'Environment variables', placeholder: 'API_KEY=…' },
};

export function ServerDialog({ server, onClose }: { server?: McpServer; onClose: () => void }): ReactNode {
  const client = useTRPCClient();
  const { workspaceId } = useWorkspace();
  const stored = server?.address;
  const [kind, setKind] = useState<Kind>(stored?.kind ?? 'http');

  async function submit(typed: Typed): Promise<void> {
    const address =
      kind === 'http'
        ? { kind, url: typed('address.url') }
        : { kind, command: typed('address.command'), args: linesOf(typed('address.args')) };
    const fields = { name: typed('name'), address, secrets: readSecrets(typed('secrets')) };
    await (server
      ? client.mcpServer.update.mutate({ mcpServerId: server.id, ...fields })
      : client.mcpServer.add.mutate({ workspaceId, ...fields }));
    onClose();
  }

  const kept = server?.secretNames.length ? ` Leave it empty to keep ${server.secretNames.join(', ')}.` : '';
  return (
    <Dialog
      title={server ? `Edit ${server.name}` : 'Add an MCP server'}
      description="Its tools join the surface of every agent in this workspace."
      onClose={onClose}
    >
      <Form onSubmit={submit} actions={<Submit>{server ? 'Save' : 'Add server'}</Submit>}>
        <FormField name="name" label="Name" hint="Agents see it before the name of each tool.">
          <Input {...verbatim} defaultValue={server?.name} placeholder="tracker" />
        </FormField>
        <Choices name="kind" label="Reached as" choices={kinds} value={kind} onChange={setKind} />
        {kind === 'http' ? (
          <FormField key="url" name="address.url" label="URL">
            <Input
              {...verbatim}
              inputMode="url"
              defaultValue={stored?.kind === 'http' ? stored.url : ''}
              placeholder="https://example.com/mcp"
            />
          </FormField>
        ) : (
          <>
            <FormField name="address.command" label="Command" hint="The program alone. No shell reads it.">
              <Input {...verbatim} defaultValue={stored?.kind === 'stdio' ? stored.command : ''} placeholder="npx" />
            </FormField>
            <FormField name="address.args" label="Arguments" hint="One on each line.">
              <Textarea {...verbatim} defaultValue={stored?.kind === 'stdio' ? stored.args.join('\n') : ''} />
            </FormField>
          </>
        )}
        <FormField
          name="secrets"
          label={secretTexts[kind].label}
          hint={`One on each line. They are stored encrypted, and never shown again.${kept}`}
        >
          <Textarea {...verbatim} placeholder={secretTexts[kind].placeholder} />
        </FormField>
      </Form>
    </Dialog>
  );
}

function linesOf(text: string): string[] {
  return text
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);
}

function readSecrets(text: string): Record<string, string> | undefined {
  const pairs = linesOf(text).map((line, at) => {
    const [, name, value] = /^([\w-]+)\s*[:=](.*)$/.exec(line) ?? [];
    if (!name) throw new Error(`Line ${at + 1} of the secrets needs a name, then : or =, then its value.`);
    return [name, value];
  });
  return pairs.length > 0 ? Object.fromEntries(pairs) : undefined;
}
