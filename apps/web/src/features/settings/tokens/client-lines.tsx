import { Tabs } from 'radix-ui';
import type { ReactNode } from 'react';
import { CopyButton } from '~/shared/ui/copy-button.tsx';

/** What to paste into each kind of client. The address is the one by which this browser reached Detent. */
export function ClientLines({ token }: { token: string }): ReactNode {
  const { origin } = window.location;
  const url = `${origin}/api/mcp`;
  const header = `"Authorization: Bearer ${token}"`;
  const detent = { type: 'http', url, headers: { Authorization: `Bearer ${token}` } };
  const clients = [
    { id: 'claude', label: 'Claude Code', text: `claude mcp add --transport http detent ${url} --header ${header}` },
    { id: 'json', label: 'JSON config', text: JSON.stringify({ mcpServers: { detent } }, null, 2) },
    { id: 'curl', label: 'curl', text: `curl -H ${header} ${origin}/api/trpc/workspace.list` },
  ];
  return (
    <Tabs.Root defaultValue="claude" className="rounded-lg border bg-sunken">
      <Tabs.List aria-label="Client" className="flex gap-1 border-b p-1">
        {clients.map(({ id, label }) => (
          <Tabs.Trigger
            key={id}
            value={id}
            className="h-7 rounded-md px-2.5 font-medium text-muted text-sm hover:text-ink data-[state=active]:bg-selected data-[state=active]:text-ink"
          >
            {label}
          </Tabs.Trigger>
        ))}
      </Tabs.List>
      {clients.map(({ id, label, text }) => (
        <Tabs.Content key={id} value={id} className="relative rounded-b-lg">
          <pre className="wrap-anywhere whitespace-pre-wrap py-2.5 pr-10 pl-3 text-xs leading-5">{text}</pre>
          <div className="absolute top-1.5 right-1">
            <CopyButton text={text} label={`Copy for ${label}`} />
          </div>
        </Tabs.Content>
      ))}
    </Tabs.Root>
  );
}
