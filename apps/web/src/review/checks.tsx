import { useMutation } from '@tanstack/react-query';
import { CircleCheck, CircleDashed, CircleX, Clock, Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTRPC } from '~/client/trpc.ts';
import { Output } from '~/conversation/rows/line.tsx';
import { count } from '~/space/count.ts';
import { type Space, useWhyNotHere } from '~/space/space.ts';
import { Button } from '~/ui/button.tsx';
import { Badge, Callout } from '~/ui/status.tsx';
import { Fold } from './fold.tsx';
import { type Round, shortSha } from './review.ts';
import { OutsideLink } from './subject.tsx';

const states = {
  passed: { tone: 'good', icon: CircleCheck, children: 'Passed' },
  failed: { tone: 'bad', icon: CircleX, children: 'Failed' },
  running: { icon: Clock, children: 'Running' },
  missing: { icon: CircleDashed, children: 'Expected' },
} as const;

/** The evidence of the Checks axis: CI, or the check command. */
export function Checks({ space, round: { ci, checkRun, headSha } }: { space: Space; round: Round }): ReactNode {
  const confirm = useMutation(useTRPC().review.confirmCheck.mutationOptions());
  const whyNot = useWhyNotHere(space, 'runUntrustedCode');
  const run = (
    <Button
      size="sm"
      icon={Play}
      busy={confirm.isPending}
      whyNot={whyNot}
      onClick={() => confirm.mutate({ spaceId: space.id, headSha })}
    >
      Run the check
    </Button>
  );
  return (
    <div className="grid grid-cols-1 gap-1 pr-2 pb-1 empty:hidden">
      {ci && ci.checks.length > 0 && (
        <Fold label={count(ci.checks.length, 'CI check')}>
          <ul className="grid grid-cols-[auto_minmax(0,1fr)] gap-x-2">
            {ci.checks.map(({ name, state, url }) => (
              <li
                key={`${name} ${url}`}
                className="wrap-anywhere col-span-2 grid min-h-6 grid-cols-subgrid items-center justify-items-start"
              >
                <Badge {...states[state]} />
                {/* Anyone who can set a status chooses this address. */}
                {url && /^https?:\/\//.test(url) ? <OutsideLink href={url}>{name}</OutsideLink> : name}
              </li>
            ))}
          </ul>
        </Fold>
      )}
      {checkRun?.status === 'awaiting' && (
        <Callout tone="warn" action={run}>
          The repository’s setup and this command would run the code of {shortSha(headSha)} on this server. Read the
          change first.
          <code className="mt-1 block whitespace-pre-wrap text-xs">$ {checkRun.command}</code>
        </Callout>
      )}
      {checkRun && checkRun.status !== 'awaiting' && (
        <Fold label="The check command and its output">
          <Output text={`$ ${checkRun.command}\n\n${checkRun.output ?? ''}`.trimEnd()} />
        </Fold>
      )}
    </div>
  );
}
