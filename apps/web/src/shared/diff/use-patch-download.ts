import { type UseMutationResult, useMutation } from '@tanstack/react-query';
import { useTRPCClient } from '~/shared/client/trpc.ts';
import { download } from '~/shared/ui/download.ts';
import type { Span } from './file-card.tsx';

export function usePatchDownload(span: Span, name: string): UseMutationResult<void, Error, void> {
  const client = useTRPCClient();
  return useMutation({
    mutationFn: async () => download(`${name}.patch`, (await client.space.patch.query(span)).patch),
  });
}
