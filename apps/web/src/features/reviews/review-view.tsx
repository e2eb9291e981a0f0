import { type Anchor, isStanding } from '@detent/verdicts';
import type { UseQueryResult } from '@tanstack/react-query';
import { Plus } from 'lucide-react';
import { type ReactNode, type RefObject, useCallback, useMemo, useState } from 'react';
import { flushSync } from 'react-dom';
import type { ChangedFile } from '~/shared/diff/file-card.tsx';
import { FileList, type FileListHandle } from '~/shared/diff/file-list.tsx';
import type { Lines } from '~/shared/diff/lines.ts';
import type { Note } from '~/shared/diff/notes.tsx';
import { TabSection } from '~/shared/space/side-tab.tsx';
import { useWhyNotHere } from '~/shared/space/space.ts';
import { Button } from '~/shared/ui/button.tsx';
import { Loaded } from '~/shared/ui/states.tsx';
import { Axes } from './axes.tsx';
import { AddFinding } from './findings/add-finding.tsx';
import { inOrder, noFilter, passes } from './findings/filter.ts';
import { FindingCard } from './findings/finding-card.tsx';
import { FindingIndex } from './findings/finding-index.tsx';
import { useJump } from './findings/use-jump.ts';
import type { Finding, ReviewProps } from './review.ts';
import { Subject } from './subject.tsx';
import { VerdictCard } from './verdict-card.tsx';

interface ReviewViewProps extends ReviewProps {
  readonly changes: UseQueryResult<{ files: ChangedFile[] }, { message: string }>;
  readonly fileList: RefObject<FileListHandle | null>;
}

export function ReviewView({ space, review, changes, fileList }: ReviewViewProps): ReactNode {
  const { spaceId, findings } = review;
  const [filter, setFilter] = useState(noFilter);
  const [adding, setAdding] = useState<{ anchor?: Anchor }>();
  const whyNotAdd = useWhyNotHere(space, 'recordFindings');
  const addAt = useCallback((file: string, lines: Lines) => setAdding({ anchor: { file, ...lines } }), []);

  const span = useMemo(() => ({ spaceId }), [spaceId]);
  const files = changes.data?.files;
  const shown = useMemo(() => inOrder(findings.filter((finding) => passes(finding, filter))), [findings, filter]);
  const { notes, elsewhere } = useMemo(() => place(spaceId, shown, files ?? []), [spaceId, shown, files]);
  const jump = useJump(shown, fileList);

  function open(findingId: string): void {
    const finding = findings.find(({ id }) => id === findingId);
    if (!finding) return;
    if (!passes(finding, filter)) flushSync(() => setFilter(noFilter));
    jump(finding);
  }

  const add = (
    <Button size="sm" variant="ghost" icon={Plus} whyNot={whyNotAdd} onClick={() => setAdding({})}>
      Add a finding
    </Button>
  );
  return (
    <div className="grid shrink-0 grid-cols-1 gap-4 p-4 *:scroll-mt-3">
      <Subject review={review} />
      <VerdictCard space={space} review={review} onOpenFinding={open} />
      <Axes space={space} review={review} />
      <TabSection title="Findings" note={tally(review)} action={add}>
        {findings.length > 0 && (
          <FindingIndex all={findings} shown={shown} filter={filter} onFilter={setFilter} onOpen={jump} />
        )}
      </TabSection>
      {!changes.isPending && elsewhere.length > 0 && (
        <TabSection title="Beyond the diff" note="About the whole change, other files or lines that are gone">
          {elsewhere.map((finding) => (
            <FindingCard key={finding.id} finding={finding} quoteFrom={spaceId} />
          ))}
        </TabSection>
      )}
      <section aria-label="Files" className="grid grid-cols-1 gap-2">
        <Loaded query={changes}>
          {(loaded) =>
            loaded.files.length > 0 ? (
              <FileList
                ref={fileList}
                span={span}
                files={loaded.files}
                name={space.name}
                notes={notes}
                onPickLines={whyNotAdd ? undefined : addAt}
              />
            ) : (
              <p className="py-6 text-center text-muted text-sm">No file differs from {review.baseRef}.</p>
            )
          }
        </Loaded>
      </section>
      {adding && <AddFinding spaceId={spaceId} anchor={adding.anchor} onClose={() => setAdding(undefined)} />}
    </div>
  );
}

function tally({ findings, running }: ReviewProps['review']): string {
  if (findings.length === 0) return running ? 'None so far' : 'None';
  const unresolved = findings.filter(isStanding).length;
  return `${unresolved} of ${findings.length} unresolved`;
}

/** Each finding has one card: in its file's diff where it can be, and else above the files. */
function place(
  spaceId: string,
  findings: readonly Finding[],
  files: readonly ChangedFile[],
): { notes: Map<string, Note[]>; elsewhere: Finding[] } {
  const paths = new Set(files.map(({ path }) => path));
  const inDiff: (Note & Anchor)[] = [];
  const elsewhere: Finding[] = [];
  for (const finding of findings) {
    const { id: key, anchor, outdated } = finding;
    if (anchor && !outdated && paths.has(anchor.file)) {
      const content = (isApart: boolean): ReactNode => (
        <FindingCard finding={finding} quoteFrom={isApart ? spaceId : undefined} />
      );
      inDiff.push({ ...anchor, key, content });
    } else elsewhere.push(finding);
  }
  return { notes: Map.groupBy(inDiff, ({ file }) => file), elsewhere };
}
