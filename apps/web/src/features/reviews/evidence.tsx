import { CircleCheck, CircleDashed, CircleX, Clock } from 'lucide-react';
import type { ReactNode } from 'react';
import { Fold } from '~/shared/ui/fold.tsx';
import { Output } from '~/shared/ui/output.tsx';
import { Badge } from '~/shared/ui/status.tsx';
import { count } from '~/shared/wording/count.ts';
import type { Round } from './review.ts';
import { OutsideLink } from './subject.tsx';

const states = {
  passed: { tone: 'good', icon: CircleCheck, children: 'Passed' },
  failed: { tone: 'bad', icon: CircleX, children: 'Failed' },
  running: { icon: Clock, children: 'Running' },
  missing: { icon: CircleDashed, children: 'Expected' },
} as const;

const reasons: Record<Round['exempt'][number]['why'], string> = {
  lock: 'a lock file',
  generated: 'generated',
  binary: 'binary',
  ignored: 'ignored in the settings',
};

export function Exempt({ files }: { files: Round['exempt'] }): ReactNode {
  if (files.length === 0) return null;
  return (
    <Fold label={`${count(files.length, 'file')} exempt from the reviewers`}>
      <Output text={files.map(({ path, why }) => `${path} (${reasons[why]})`).join('\n')} />
    </Fold>
  );
}

/** CI, or the check command. `note` follows each label. */
export function CheckResults({
  ci,
  checkRun,
  note = '',
}: Pick<Round, 'ci' | 'checkRun'> & { note?: string }): ReactNode {
  return (
    <>
      {ci && ci.checks.length > 0 && (
        <Fold label={count(ci.checks.length, 'CI check') + note}>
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
      {checkRun && checkRun.status !== 'awaiting' && (
        <Fold label={`The check command and its output${note}`}>
          <Output text={`$ ${checkRun.command}\n\n${checkRun.output ?? ''}`.trimEnd()} />
        </Fold>
      )}
    </>
  );
}
