import { isStanding } from '@detent/verdicts';
import { useMutation } from '@tanstack/react-query';
import { Wrench } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { createContext, type ReactNode, use } from 'react';
import { paths } from '~/shared/client/paths.ts';
import { useTRPC } from '~/shared/client/trpc.ts';
import { useWhyNot, useWorkspace } from '~/shared/client/workspace.ts';
import { Button } from '~/shared/ui/button.tsx';
import type { Finding, Review } from '../review.ts';

interface Choice {
  readonly ids: readonly string[];
  readonly choose: (ids: readonly string[]) => void;
}

/** The findings that are to be fixed. */
export const FixSelectionContext = createContext<Choice>({ ids: [], choose: () => undefined });

export function FixCheckbox({ finding }: { finding: Finding }): ReactNode {
  const { ids, choose } = use(FixSelectionContext);
  const others = ids.filter((id) => id !== finding.id);
  return (
    <label className="-m-1 grid size-6 shrink-0 place-items-center">
      <input
        type="checkbox"
        aria-label={`Choose to fix: ${finding.title}`}
        className="size-3.5 cursor-pointer accent-ink disabled:invisible"
        disabled={!isStanding(finding)}
        checked={others.length < ids.length}
        onChange={({ target }) => choose(target.checked ? [...others, finding.id] : others)}
      />
    </label>
  );
}

export function FixButton({ review: { spaceId, findings, pull } }: { review: Review }): ReactNode {
  const { ids } = use(FixSelectionContext);
  const { workspaceId } = useWorkspace();
  const router = useRouter();
  const fix = useMutation(
    useTRPC().review.fix.mutationOptions({
      onSuccess: (place) =>
        router.push(paths.space(workspaceId, place.spaceId, { conversation: place.conversationId })),
    }),
  );
  const whyNot = useWhyNot(pull?.isFork ? 'runUntrustedCode' : 'editSpace');
  const standing = findings.filter(isStanding);
  const findingIds = standing.map(({ id }) => id).filter((id) => ids.includes(id));
  if (standing.length === 0) return null;
  return (
    <Button
      size="sm"
      variant={findingIds.length > 0 ? 'primary' : 'secondary'}
      icon={Wrench}
      busy={fix.isPending || fix.isSuccess}
      whyNot={whyNot ?? (findingIds.length === 0 && 'Tick the findings to fix first.')}
      hint="Gives them to an agent, in an Agent space that continues this work"
      onClick={() => fix.mutate({ spaceId, findingIds })}
    >
      Fix this{findingIds.length > 1 && ` (${findingIds.length})`}
    </Button>
  );
}
