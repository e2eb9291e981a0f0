import type { ReactNode } from 'react';
import { errorMessage } from '~/client/trpc.ts';
import { Button } from '~/ui/button.tsx';
import { Loading } from '~/ui/states.tsx';
import { Doorway } from './doorway.tsx';

/** A whole page that waits for its first data, or could not get it. */
export function Pending({ error }: { error: { readonly message: string } | null }): ReactNode {
  if (error) {
    return (
      <Doorway title="This could not be loaded" description={errorMessage(error)}>
        <Button size="lg" onClick={() => location.reload()}>
          Try again
        </Button>
      </Doorway>
    );
  }
  return (
    <main className="flex h-dvh">
      <title>Detent</title>
      <Loading />
    </main>
  );
}
