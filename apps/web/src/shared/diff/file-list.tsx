import { ChevronsDownUp, ChevronsUpDown, Columns2, Download, FolderSearch } from 'lucide-react';
import dynamic from 'next/dynamic';
import {
  type ReactNode,
  type Ref,
  useCallback,
  useEffect,
  useImperativeHandle,
  useMemo,
  useRef,
  useState,
} from 'react';
import { flushSync } from 'react-dom';
import { IconButton } from '~/shared/ui/button.tsx';
import { Input } from '~/shared/ui/field.tsx';
import { isTyping } from '~/shared/ui/list-keys.ts';
import { count } from '~/shared/wording/count.ts';
import { type ChangedFile, FileCard, heightOf, LineCounts, type Span } from './file-card.tsx';
import type { Lines } from './lines.ts';
import type { Note } from './notes.tsx';
import { scrollToElement } from './scroll-to.ts';
import { usePatchDownload } from './use-patch-download.ts';
import { useSideBySide } from './use-side-by-side.ts';
import { VirtualList, type VirtualListHandle } from './virtual-list.tsx';

const FileFinder = dynamic(async () => (await import('./file-finder.tsx')).FileFinder);

export interface FileListHandle {
  /** Asks which file to go to. */
  find(): void;
  /** Unfolds that file, whatever the filter was, and takes the reader to the note on those lines, which `find` finds. */
  goToNote(path: string, lines: Lines, find: () => HTMLElement | null): void;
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
  const [sought, setSought] = useState<Lines & { path: string }>();
  const [isFinding, setFinding] = useState(false);
  const save = usePatchDownload(span, name);
  const sideBySide = useSideBySide();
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

  function goTo(path: string, find: () => HTMLElement | null, place?: ScrollLogicalPosition): void {
    flushSync(() => {
      if (!path.toLowerCase().includes(wanted)) setFilter('');
      if (!isOpen(path)) toggle(path);
    });
    scrollToElement(() => {
      // Diffs that arrive above it can push it off the page again.
      list.current?.reveal(path);
      return find();
    }, place);
  }

  function goToFile(path: string): void {
    goTo(path, () => document.querySelector(`article[aria-label="${CSS.escape(path)}"]`), 'start');
  }

  function goToNote(path: string, lines: Lines, find: () => HTMLElement | null): void {
    setSought({ ...lines, path });
    goTo(path, find);
  }

  useImperativeHandle(ref, () => ({ goToNote, find: () => setFinding(true) }));
  useEffect(() => {
    function onKey(event: KeyboardEvent): void {
      if (event.key !== 't' || event.ctrlKey || event.metaKey || event.altKey || isTyping()) return;
      event.preventDefault();
      setFinding(true);
    }
    document.addEventListener('keydown', onKey);
    return () => document.removeEventListener('keydown', onKey);
  }, []);

  return (
    <>
      <div ref={sideBySide.measure} className="mt-1 flex flex-wrap items-center gap-x-1 gap-y-2">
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
        {files.length > 1 && (
          <IconButton
            icon={FolderSearch}
            label="Go to a file"
            hint="Go to a file (t)"
            onClick={() => setFinding(true)}
          />
        )}
        <IconButton
          icon={Columns2}
          label="Side by side"
          aria-pressed={sideBySide.isOn}
          whyNot={!sideBySide.fits && 'There is no room for two sides. Make this wider.'}
          className="aria-pressed:bg-selected aria-pressed:text-ink max-md:hidden"
          onClick={sideBySide.toggle}
        />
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
        estimate={(file) => heightOf(file, isOpen(file.path), sideBySide.isOn)}
      >
        {(file) => (
          <FileCard
            span={span}
            file={file}
            open={isOpen(file.path)}
            isFirst={file === matching[0]}
            sideBySide={sideBySide.isOn}
            asked={asked.includes(file.path)}
            notes={notes?.get(file.path)}
            sought={sought?.path === file.path ? sought : undefined}
            onToggle={toggle}
            onAsk={ask}
            onPickLines={onPickLines}
          />
        )}
      </VirtualList>
      {matching.length === 0 && (
        <p className="py-8 text-center text-muted text-sm">No changed file has that in its path.</p>
      )}
      {isFinding && <FileFinder files={files} notes={notes} onPick={goToFile} onClose={() => setFinding(false)} />}
    </>
  );
}
