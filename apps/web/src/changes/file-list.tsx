import { ChevronsDownUp, ChevronsUpDown, Download } from 'lucide-react';
import { type ReactNode, type Ref, useCallback, useImperativeHandle, useMemo, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { count } from '~/space/count.ts';
import { IconButton } from '~/ui/button.tsx';
import { Input } from '~/ui/field.tsx';
import { type ChangedFile, FileCard, heightOf, LineCounts, type Span } from './file-card.tsx';
import type { Lines, Note } from './notes.tsx';
import { usePatchDownload } from './use-patch-download.ts';
import { VirtualList, type VirtualListHandle } from './virtual-list.tsx';

export interface FileListHandle {
  /** Puts that file on the page, unfolded, whatever the filter was. */
  reveal(path: string): void;
}

interface FileListProps {
  readonly span: Span;
  readonly files: readonly ChangedFile[];
  /** Of the patch, when it is downloaded. */
  readonly name: string;
  /** By path. */
  readonly notes?: ReadonlyMap<string, readonly Note[]>;
  readonly onPickLines?: (path: string, lines: Lines) => void;
  readonly ref?: Ref<FileListHandle>;
}

const pathOf = ({ path }: ChangedFile): string => path;

export function FileList({ span, files, name, notes, onPickLines, ref }: FileListProps): ReactNode {
  const [filter, setFilter] = useState('');
  const [folding, setFolding] = useState({ all: false, except: new Set<string>() });
  const [asked, setAsked] = useState<readonly string[]>([]);
  const save = usePatchDownload(span, name);
  const list = useRef<VirtualListHandle>(null);

  const wanted = filter.trim().toLowerCase();
  const matching = useMemo(() => files.filter(({ path }) => path.toLowerCase().includes(wanted)), [files, wanted]);
  const total = (key: 'additions' | 'deletions'): number => files.reduce((sum, file) => sum + file[key], 0);
  const isOpen = (path: string): boolean => folding.all === folding.except.has(path);
  const ask = useCallback((path: string) => setAsked((paths) => [...paths, path]), []);
  const toggle = useCallback((path: string) => {
    setFolding(({ all, except: before }) => {
      const except = new Set(before);
      if (!except.delete(path)) except.add(path);
      return { all, except };
    });
  }, []);

  useImperativeHandle(ref, () => ({
    reveal(path) {
      flushSync(() => {
        if (!path.toLowerCase().includes(wanted)) setFilter('');
        if (!isOpen(path)) toggle(path);
      });
      list.current?.reveal(path);
    },
  }));

  return (
    <>
      <div className="mt-1 flex flex-wrap items-center gap-x-1 gap-y-2">
        <h3 className="mr-1.5 font-medium text-sm">{count(files.length, 'file')} changed</h3>
        <LineCounts additions={total('additions')} deletions={total('deletions')} />
        <span className="flex-1" />
        {(files.length > 5 || filter) && (
          <Input
            type="search"
            aria-label="Filter files"
            placeholder="Filter files"
            className="@max-lg:order-last h-7 @lg:w-40"
            value={filter}
            onChange={(event) => setFilter(event.target.value)}
          />
        )}
        <IconButton
          icon={folding.all ? ChevronsUpDown : ChevronsDownUp}
          label={folding.all ? 'Expand all files' : 'Collapse all files'}
          onClick={() => setFolding({ all: !folding.all, except: new Set() })}
        />
        <IconButton icon={Download} label="Download patch" busy={save.isPending} onClick={() => save.mutate()} />
      </div>
      <VirtualList
        // The heights that it has measured are of no use once all files fold or unfold.
        key={String(folding.all)}
        ref={list}
        items={matching}
        keyOf={pathOf}
        estimate={(file) => heightOf(file, isOpen(file.path))}
      >
        {(file) => (
          <FileCard
            span={span}
            file={file}
            open={isOpen(file.path)}
            asked={asked.includes(file.path)}
            notes={notes?.get(file.path)}
            onToggle={toggle}
            onAsk={ask}
            onPickLines={onPickLines}
          />
        )}
      </VirtualList>
      {matching.length === 0 && (
        <p className="py-8 text-center text-muted text-sm">No changed file has that in its path.</p>
      )}
    </>
  );
}
