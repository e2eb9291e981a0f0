import { type ReactNode, useState } from 'react';
import { describeCost } from '~/composer/usage.ts';
import { Meter } from '~/runs/meter.tsx';
import { Button } from '~/ui/button.tsx';
import { compact, type Share, tokensOf, type Usage } from './figures.ts';

const shownAtFirst = 6;

/** The bars show tokens, which are always known. */
export function Shares({ noun, shares, total }: { noun: string; shares: readonly Share[]; total: Usage }): ReactNode {
  const [showsAll, setShowsAll] = useState(false);
  return (
    <div className="rounded-lg border">
      <table
        aria-label={`Usage by ${noun.toLowerCase()}`}
        className="w-full table-fixed text-right text-sm tabular-nums [&_:is(th,td)]:px-3 [&_:is(th,td)]:py-2 sm:[&_:is(th,td)]:px-4"
      >
        <thead className="text-muted text-xs [&_th]:font-medium">
          <tr>
            <th scope="col" className="text-left">
              {noun}
            </th>
            <th scope="col" className="w-24 max-sm:hidden">
              Requests
            </th>
            <th scope="col" className="w-20 sm:w-44">
              Tokens
            </th>
            <th scope="col" className="w-30 sm:w-48">
              Cost
            </th>
          </tr>
        </thead>
        <tbody>
          {(showsAll ? shares : shares.slice(0, shownAtFirst)).map((share) => (
            <tr key={share.key} className="border-t">
              <th scope="row" title={share.name} className="truncate text-left font-medium">
                {share.name}
              </th>
              <td className="max-sm:hidden">{share.requests.toLocaleString('en')}</td>
              <td>
                <span className="flex items-center justify-end gap-2">
                  <Meter
                    label="Share of all tokens"
                    value={tokensOf(share)}
                    max={tokensOf(total)}
                    className="flex-1 max-sm:hidden"
                  />
                  <span className="w-14 shrink-0">{compact(tokensOf(share))}</span>
                </span>
              </td>
              <td>{describeCost(share)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {shares.length > shownAtFirst && (
        <div className="border-t p-1">
          <Button variant="ghost" size="sm" className="w-full" onClick={() => setShowsAll(!showsAll)}>
            {showsAll ? 'Show fewer' : `Show all ${shares.length}`}
          </Button>
        </div>
      )}
    </div>
  );
}
