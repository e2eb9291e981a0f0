import { FileDiff, Flag } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Finder, hasEveryWord, type Option } from '~/shared/ui/finder.tsx';
import { Badge } from '~/shared/ui/status.tsx';
import { count } from '~/shared/wording/count.ts';
import { type ChangedFile, LineCounts } from './file-card.tsx';
import type { Note } from './notes.tsx';
import { visiblePath } from './visible-path.ts';

const maxShown = 100;

interface FileFinderProps {
  readonly files: readonly ChangedFile[];
  readonly notes: ReadonlyMap<string, readonly Note[]> | undefined;
  readonly onPick: (path: string) => void;
  readonly onClose: () => void;
}

/** The changed files by folder. */
export function FileFinder({ files, notes, onPick, onClose }: FileFinderProps): ReactNode {
  const [search, setSearch] = useState('');
  const matching = files.filter(({ path }) => hasEveryWord(path, search));
  const folders: Record<string, Option[]> = {};
  for (const file of matching.slice(0, maxShown)) {
    const { path } = file;
    const shown = visiblePath(path);
    const nameStart = shown.lastIndexOf('/') + 1;
    const folder = shown.slice(0, nameStart) || './';
    const findings = notes?.get(path)?.length;
    folders[folder] ??= [];
    folders[folder].push({
      id: encodeURIComponent(path),
      label: shown.slice(nameStart),
      icon: FileDiff,
      note: (
        <>
          {findings && <Badge icon={Flag}>{count(findings, 'finding')}</Badge>}
          <LineCounts {...file} />
        </>
      ),
      run: () => onPick(path),
    });
  }
  return (
    <Finder
      title="Go to a file"
      placeholder="Go to a changed file"
      search={search}
      groups={folders}
      footer={
        matching.length > maxShown &&
        `The first ${maxShown} of ${count(matching.length, 'file')}. Type to find the others.`
      }
      onSearch={setSearch}
      onClose={onClose}
    />
  );
}
