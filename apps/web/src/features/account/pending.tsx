import type { ReactNode } from 'react';
import { errorMessage } from '~/shared/client/trpc.ts';
import { Button } from '~/shared/ui/button.tsx';
import { Loading } from '~/shared/ui/states.tsx';
import { EntryLayout } from './entry-layout.tsx';

/** A whole page that waits for its first data, or could not get it. */
export function Pending({ error }: { error: { readonly message: string } | null }): ReactNode {
  if (error) {
    return (
      <EntryLayout title="This could not be loaded" description={errorMessage(error)}>
        <Button size="lg" onClick={() => location.reload()}>
          Try again
        </Button>
      </EntryLayout>
    );
  }
  return (
    <main className="flex h-dvh">
      <title>Detent</title>
      <Loading />
    </main>
  );
}
