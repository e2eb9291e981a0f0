import { ChevronsDownUp, ChevronsUpDown, Download } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { InView } from 'react-intersection-observer';
import { count } from '~/space/count.ts';
import { Button, IconButton } from '~/ui/button.tsx';
import { Input } from '~/ui/field.tsx';
import { type ChangedFile, FileCard, LineCounts, type Span } from './file-card.tsx';
import { usePatchDownload } from './use-patch-download.ts';

/** Files join the page this many at a time, as the reader nears its end. */
const batch = 50;

export function FileList({ span, files, name }: { span: Span; files: ChangedFile[]; name: string }): ReactNode {
  const [filter, setFilter] = useState('');
  const [shown, setShown] = useState(batch);
  const [folding, setFolding] = useState({ all: false, except: new Set<string>() });
  const save = usePatchDownload(span, name);

  const wanted = filter.trim().toLowerCase();
  const matching = files.filter(({ path }) => path.toLowerCase().includes(wanted));
  const total = (key: 'additions' | 'deletions'): number => files.reduce((sum, file) => sum + file[key], 0);
  const toggle = (path: string): void => {
    const except = new Set(folding.except);
    if (!except.delete(path)) except.add(path);
    setFolding({ ...folding, except });
  };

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
      {matching.slice(0, shown).map((file) => (
        <FileCard
          key={file.path}
          span={span}
          file={file}
          open={folding.all === folding.except.has(file.path)}
          onToggle={() => toggle(file.path)}
        />
      ))}
      {matching.length === 0 && (
        <p className="py-8 text-center text-muted text-sm">No changed file has that in its path.</p>
      )}
      {matching.length > shown && (
        <InView key={shown} className="text-center" onChange={(inView) => inView && setShown(shown + batch)}>
          <Button variant="ghost" onClick={() => setShown(shown + batch)}>
            Show more ({count(matching.length - shown, 'file')} left)
          </Button>
        </InView>
      )}
    </>
  );
}
