import { type ReactNode, useState } from 'react';
import { type Column, FigureTable } from '~/shared/charts/figure-table.tsx';
import { Button } from '~/shared/ui/button.tsx';
import { Meter } from '~/shared/ui/meter.tsx';
import { compact, describeCost } from '~/shared/wording/usage.ts';
import { type Share, tokensOf, type Usage } from './figures.ts';

const shownAtFirst = 6;

/** The bars show tokens, which are always known. */
export function Shares({ noun, shares, total }: { noun: string; shares: readonly Share[]; total: Usage }): ReactNode {
  const [showsAll, setShowsAll] = useState(false);
  const tokens = (share: Share): ReactNode => (
    <span className="flex items-center justify-end gap-2">
      <Meter
        label="Share of all tokens"
        value={tokensOf(share)}
        max={tokensOf(total)}
        className="flex-1 max-sm:hidden"
      />
      <span className="w-14 shrink-0">{compact(tokensOf(share))}</span>
    </span>
  );
  const columns: Column<Share>[] = [
    { label: 'Requests', className: 'w-24 max-sm:hidden', cell: ({ requests }) => requests.toLocaleString('en') },
    { label: 'Tokens', className: 'w-20 sm:w-44', cell: tokens },
    { label: 'Cost', className: 'w-30 sm:w-48', cell: describeCost },
  ];
  const more = shares.length > shownAtFirst && (
    <Button variant="ghost" size="sm" className="w-full" onClick={() => setShowsAll(!showsAll)}>
      {showsAll ? 'Show fewer' : `Show all ${shares.length}`}
    </Button>
  );
  const rows = showsAll ? shares : shares.slice(0, shownAtFirst);
  return (
    <FigureTable label={`Usage by ${noun.toLowerCase()}`} noun={noun} rows={rows} columns={columns} footer={more} />
  );
}
