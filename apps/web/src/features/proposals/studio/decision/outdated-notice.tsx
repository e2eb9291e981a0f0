import type { ReactNode } from 'react';
import { useCurrentForm } from '~/shared/form/context.ts';
import { Callout } from '~/shared/ui/status.tsx';

/** Why a form can no longer be sent. Not while it is being sent, when the cause is its own decision. */
export function OutdatedNotice({ whyNot }: { whyNot: string | undefined }): ReactNode {
  const { progress } = useCurrentForm().form;
  return whyNot && progress.is !== 'sending' && <Callout tone="warn">{whyNot}</Callout>;
}
