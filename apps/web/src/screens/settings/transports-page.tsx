'use client';

import {
  type Assurance,
  enforcementMatrix,
  levelLabels,
  type Transport,
  transportFacts,
  transportLabels,
  transports,
} from '@detent/modes';
import { CircleDashed, type LucideIcon, Shield, ShieldCheck, ShieldOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { SandboxReason } from '~/features/settings/sandbox-reason.tsx';
import { paths } from '~/shared/client/paths.ts';
import { useWorkspace } from '~/shared/client/workspace.ts';
import { Section } from '~/shared/layout/section.tsx';
import { Markdown } from '~/shared/markdown/markdown.tsx';
import { CopyButton } from '~/shared/ui/copy-button.tsx';
import { Link } from '~/shared/ui/link.tsx';
import { Loaded } from '~/shared/ui/states.tsx';
import { Badge, Callout, type Tone } from '~/shared/ui/status.tsx';
import { useWorkers, type Workers } from '~/shared/workspace/lists.ts';

const installCommand = 'npm install --global @anthropic-ai/claude-code';

const appearances: Record<Assurance['level'], { tone: Tone; icon: LucideIcon }> = {
  enforced: { tone: 'good', icon: ShieldCheck },
  weaker: { tone: 'warn', icon: Shield },
  guidance: { tone: 'neutral', icon: CircleDashed },
  off: { tone: 'bad', icon: ShieldOff },
};

export function TransportsPage(): ReactNode {
  const { workspaceId } = useWorkspace();
  const providers = (
    <Link href={paths.settings(workspaceId, 'providers')} className="underline">
      provider
    </Link>
  );
  return (
    <Loaded query={useWorkers()}>
      {({ claudeCode, sandbox }) => (
        <>
          <Section
            title="Transports"
            description={
              <>
                An agent runs on Claude Code when its {providers} is of that kind, and otherwise on the built-in
                harness.
              </>
            }
          >
            <Installations hosts={claudeCode} />
          </Section>
          <Section title="What is enforced" description="For each transport, on the workers that are running now.">
            {!sandbox.on && (
              <Callout tone="warn">
                <SandboxReason reason={sandbox.reason} />
              </Callout>
            )}
            <Matrix sandboxed={sandbox.on} />
          </Section>
        </>
      )}
    </Loaded>
  );
}

function Installations({ hosts }: { hosts: Workers['claudeCode'] }): ReactNode {
  if (hosts.length === 0)
    return <Callout tone="warn">No worker is running, so Detent cannot tell whether Claude Code is installed.</Callout>;
  return hosts.map(({ host, version }) =>
    version ? (
      <Callout key={host} tone="good">
        Claude Code {version} is installed on {host}.
      </Callout>
    ) : (
      <Callout key={host} action={<CopyButton text={installCommand} label="Copy the command" />}>
        Claude Code is not installed on {host}. Run <code className="text-xs">{installCommand}</code> there, and restart
        Detent. If it is not on the PATH, set <code className="text-xs">DETENT_CLAUDE_CODE</code> to its path.
      </Callout>
    ),
  );
}

function Matrix({ sandboxed }: { sandboxed: boolean }): ReactNode {
  return (
    <div className="overflow-hidden rounded-lg border">
      <table className="w-full table-fixed text-left text-sm [&_:is(td,th)]:px-3 [&_:is(td,th)]:py-2.5 [&_:is(td,th)]:align-top">
        <thead className="bg-sunken text-muted text-xs">
          <tr className="grid-cols-2 max-sm:grid">
            <th scope="col" className="w-1/4 font-medium max-sm:sr-only">
              Promise
            </th>
            {transports.map((transport) => (
              <th key={transport} scope="col" className="font-medium">
                {transportLabels[transport]}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {enforcementMatrix(sandboxed).map((row) => (
            <MatrixRow key={row.topic} topic={row.topic} cell={(transport) => <Assured {...row[transport]} />} />
          ))}
          {transportFacts.map((row) => (
            <MatrixRow key={row.topic} topic={row.topic} cell={(transport) => <Note text={row[transport]} />} />
          ))}
        </tbody>
      </table>
    </div>
  );
}

function MatrixRow({ topic, cell }: { topic: string; cell: (transport: Transport) => ReactNode }): ReactNode {
  return (
    <tr className="grid-cols-2 border-t max-sm:grid">
      <th scope="row" className="wrap-break-word col-span-2 font-medium max-sm:-mb-3">
        {topic}
      </th>
      {transports.map((transport) => (
        <td key={transport}>{cell(transport)}</td>
      ))}
    </tr>
  );
}

function Assured({ level, how }: Assurance): ReactNode {
  return (
    <div className="grid justify-items-start gap-1">
      <Badge {...appearances[level]}>{levelLabels[level]}</Badge>
      <Note text={how} />
    </div>
  );
}

function Note({ text }: { text: string }): ReactNode {
  return (
    <div className="wrap-anywhere text-muted **:text-xs">
      <Markdown text={text} />
    </div>
  );
}
