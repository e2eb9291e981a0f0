import { useQuery } from '@tanstack/react-query';
import type { ComponentType, ReactNode } from 'react';
import { Loaded } from './states.tsx';

interface OnDemand<Props> {
  (props: Props): ReactNode;
  /** For a page that is sure to show it later. */
  usePreload(): void;
}

/**
 * A component whose script loads in the browser, on first use. It does not suspend, because React holds back whatever
 * replaces a fallback for 300 ms, also when the script is there already.
 */
export function onDemand<Props extends object>(
  name: string,
  load: () => Promise<ComponentType<Props>>,
): OnDemand<Props> {
  const options = {
    queryKey: ['script', name],
    queryFn: async () => ({ Component: await load() }),
    staleTime: 'static',
    gcTime: Number.POSITIVE_INFINITY,
  } as const;
  function Loader(props: Props): ReactNode {
    const script = useQuery(options);
    return <Loaded query={script}>{({ Component }) => <Component {...props} />}</Loaded>;
  }
  Loader.usePreload = (): void => void useQuery({ ...options, notifyOnChangeProps: [] });
  return Loader;
}
