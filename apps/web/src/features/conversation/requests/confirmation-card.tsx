import {
  describeGrant,
  describeSubject,
  formatTarget,
  maxHostsInTitle,
  type RuleSubject,
  secretsWarning,
} from '@detent/modes';
import { Globe, KeyRound, ShieldQuestion } from 'lucide-react';
import type { ReactNode } from 'react';
import { Patch } from '~/shared/diff/patch.tsx';
import { Callout } from '~/shared/ui/status.tsx';
import { Arguments } from './arguments.tsx';
import { type Choice, DecisionForm } from './decision-form.tsx';
import { revealInvisible } from './invisible-characters.ts';
import { type CardProps, RequestFrame } from './request-frame.tsx';

const allow: Choice = { label: 'Allow', decision: 'grant' };
const decline: Choice = { label: 'Decline', decision: 'reject' };
const forSpace: Choice = { label: 'Allow and remember for this space', decision: 'grant', remember: 'space' };
const forRun: Choice = { label: 'Allow and remember for this run', decision: 'grant', remember: 'run' };
const forRepository: Choice = { label: 'Always allow for this repository', decision: 'grant', remember: 'repository' };
const never: Choice = { label: 'Never for this repository', decision: 'reject', remember: 'repository' };

export function ConfirmationCard({ request, ask }: CardProps<'confirmation'>): ReactNode {
  const { command, input, title, reason, hosts } = ask;
  // Windows line ends are no disguise.
  const diff = ask.diff?.replaceAll('\r\n', '\n');
  const hasInvisible = [title, command, diff].some((text) => text && revealInvisible(text) !== text);
  const describe = (subject: RuleSubject): string => {
    if ('host' in subject && hosts && hosts.targets.length > 1) return 'connecting to these hosts';
    if (!('line' in subject)) return describeSubject(subject);
    if (input) return 'this tool, whatever its arguments,';
    return subject.line === command ? 'this exact command' : describeSubject(subject);
  };
  const remembered = new Intl.ListFormat('en').format(new Set(ask.remembers.map(({ subject }) => describe(subject))));

  const isForRepository = ask.remembers.some(({ scope }) => scope === 'repository');
  const nearby = request.runId ? [forSpace, forRun] : [forSpace];
  const remembering = isForRepository ? [forRepository, never, ...nearby] : nearby;
  const consequence = isForRepository
    ? `If you remember it, nobody is asked again about ${revealInvisible(remembered)}.${ask.remembers.some(({ scope }) => scope === 'space') ? ' Only hosts are remembered beyond this space or run.' : ''}`
    : `If you remember it, this space${request.runId ? ', or every space of this run,' : ''} allows ${revealInvisible(remembered)} without asking.`;

  const answer = (
    <>
      <DecisionForm
        request={request}
        choices={[allow, decline, ...(remembered && !request.cannotRemember ? remembering : [])]}
      />
      {remembered && !request.cannotAnswer && !request.isClosed && (
        <p className="wrap-anywhere text-muted text-xs">{request.cannotRemember ?? consequence}</p>
      )}
    </>
  );

  return (
    <RequestFrame
      request={request}
      icon={hosts ? Globe : ShieldQuestion}
      title={revealInvisible(title)}
      answer={answer}
    >
      {hasInvisible && <Callout tone="warn">This holds invisible characters. Each is spelled out as ‹U+…›.</Callout>}
      {input && <Arguments input={input} />}
      {command && !input && (
        // Right-to-left letters would otherwise swap the words around them.
        <pre
          dir="ltr"
          className="wrap-anywhere whitespace-pre-wrap rounded-lg border bg-sunken px-3 py-2 text-sm [unicode-bidi:bidi-override]"
        >
          {revealInvisible(command)}
        </pre>
      )}
      {diff && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
        <figure aria-label="The change" tabIndex={0} className="max-h-96 overflow-y-auto rounded-lg border">
          <Patch text={revealInvisible(diff)} />
        </figure>
      )}
      {hosts && hosts.targets.length > maxHostsInTitle && (
        <ul aria-label="Hosts" className="flex flex-wrap gap-1.5">
          {hosts.targets.map(formatTarget).map((host) => (
            <li key={host} className="wrap-anywhere rounded bg-hover px-1.5 py-0.5 font-mono text-xs">
              {host}
            </li>
          ))}
        </ul>
      )}
      {hosts && <p className="text-sm">{describeGrant(hosts)}</p>}
      <p className="wrap-anywhere text-muted text-sm">{revealInvisible(reason)}</p>
      {hosts?.holdsSecrets && (
        <Callout tone="warn" icon={KeyRound}>
          {secretsWarning}
        </Callout>
      )}
    </RequestFrame>
  );
}
