import { CircleAlert, LoaderCircle, type LucideIcon, SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { errorData, errorMessage } from '~/shared/client/trpc.ts';
import { Button } from './button.tsx';

interface EmptyProps {
  readonly icon: LucideIcon;
  readonly title: string;
  readonly action?: ReactNode;
  readonly children: ReactNode;
}

/** Says what to do, with the button. */
export function Empty({ icon: Icon, title, action, children }: EmptyProps): ReactNode {
  return (
    <div className="m-auto flex max-w-sm flex-col items-center px-6 py-12 text-center">
      <span className="mb-4 grid size-10 place-items-center rounded-xl border bg-raised shadow-card">
        <Icon aria-hidden className="size-4.5 text-muted" />
      </span>
      <p className="font-medium">{title}</p>
      <p className="mt-1 text-muted text-sm">{children}</p>
      {action && <div className="mt-5 flex flex-wrap justify-center gap-2">{action}</div>}
    </div>
  );
}

export function Loading(): ReactNode {
  return (
    <div role="status" aria-label="Loading" className="m-auto grid place-items-center p-12">
      <LoaderCircle aria-hidden className="size-5 animate-spin text-muted" />
    </div>
  );
}

interface Query<Data> {
  readonly data: Data | undefined;
  readonly error: { readonly message: string } | null;
  refetch(): unknown;
}

/** A query's loading and error states. Data that has arrived once stays on screen while a later fetch fails. */
export function Loaded<Data>({
  query,
  children,
}: {
  query: Query<Data>;
  children: (data: Data) => ReactNode;
}): ReactNode {
  if (query.data !== undefined) return children(query.data);
  if (!query.error) return <Loading />;
  if (errorData(query.error)?.code === 'NOT_FOUND') {
    return (
      <Empty icon={SearchX} title="There is nothing here">
        It has been removed, or you have no access to it.
      </Empty>
    );
  }
  return (
    <Empty
      icon={CircleAlert}
      title="This could not be loaded"
      action={<Button onClick={() => query.refetch()}>Try again</Button>}
    >
      {errorMessage(query.error)}
    </Empty>
  );
}
