import { describeSubject, type RuleSubject } from '@detent/modes';
import { ShieldQuestion } from 'lucide-react';
import type { ReactNode } from 'react';
import { Patch } from '~/shared/diff/patch.tsx';
import { Callout } from '~/shared/ui/status.tsx';
import { Arguments } from './arguments.tsx';
import { type Choice, DecisionForm } from './decision-form.tsx';
import { revealInvisible } from './invisible-characters.ts';
import { type CardProps, RequestFrame } from './request-frame.tsx';

const allow: Choice = { label: 'Allow', decision: 'grant' };
const decline: Choice = { label: 'Decline', decision: 'reject' };
const forSpace: Choice = { label: 'Allow and remember for this space', decision: 'grant', remember: true };
const forRun: Choice = { label: 'Allow and remember for this run', decision: 'grant', remember: 'run' };

export function ConfirmationCard({ request, ask }: CardProps<'confirmation'>): ReactNode {
  const { command, input, title, reason } = ask;
  // Windows line ends are no disguise.
  const diff = ask.diff?.replaceAll('\r\n', '\n');
  const hasInvisible = [title, command, diff].some((text) => text && revealInvisible(text) !== text);
  const describe = (subject: RuleSubject): string => {
    if (!('line' in subject)) return describeSubject(subject);
    if (input) return 'this tool, whatever its arguments,';
    return subject.line === command ? 'this exact command' : describeSubject(subject);
  };
  const remembered = new Intl.ListFormat('en').format(new Set(ask.remembers.map(({ subject }) => describe(subject))));

  const remembering = request.runId ? [forSpace, forRun] : [forSpace];

  const answer = (
    <>
      <DecisionForm
        request={request}
        choices={[allow, decline, ...(remembered && !request.cannotRemember ? remembering : [])]}
      />
      {remembered && !request.cannotAnswer && !request.isClosed && (
        <p className="wrap-anywhere text-muted text-xs">
          {request.cannotRemember ??
            `If you remember it, this space${request.runId ? ', or every space of this run,' : ''} allows ${revealInvisible(remembered)} without asking.`}
        </p>
      )}
    </>
  );

  return (
    <RequestFrame request={request} icon={ShieldQuestion} title={revealInvisible(title)} answer={answer}>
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
      <p className="wrap-anywhere text-muted text-sm">{revealInvisible(reason)}</p>
    </RequestFrame>
  );
}
