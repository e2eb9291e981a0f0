import type { ReactNode } from 'react';
import { Output } from '~/conversation/rows/line.tsx';
import { count } from '~/space/count.ts';
import { Fold } from './fold.tsx';
import type { Round } from './review.ts';

const reasons: Record<Round['exempt'][number]['why'], string> = {
  lock: 'a lock file',
  generated: 'generated',
  binary: 'binary',
  ignored: 'ignored in the settings',
};

export function Exempt({ files }: { files: Round['exempt'] }): ReactNode {
  return (
    <Fold label={`${count(files.length, 'file')} exempt from the reviewers`}>
      <Output text={files.map(({ path, why }) => `${path} (${reasons[why]})`).join('\n')} />
    </Fold>
  );
}
