import { effectLabels } from '@detent/modes';
import type { ReactNode } from 'react';
import type { Outputs } from '~/shared/client/trpc.ts';
import { capitalize } from '~/shared/wording/capitalize.ts';
import { DecisionBadge, decisionLabel } from './decision-badge.tsx';

export function EffectTable({ effects }: Pick<Outputs['rule']['effects'], 'effects'>): ReactNode {
  return (
    <div className="rounded-lg border">
      <table className="w-full text-left text-sm [&_:is(td,th)]:py-2 [&_:is(td,th)]:pr-3 [&_tr>:first-child]:pl-4">
        <thead className="text-muted text-xs [&_th]:font-medium">
          <tr>
            <th scope="col">Class</th>
            <th scope="col">Default</th>
            <th scope="col">Here</th>
          </tr>
        </thead>
        <tbody>
          {effects.map(({ effect, byDefault, decision, reason }) => (
            <tr key={effect} className="border-t">
              <th scope="row" className="w-full font-normal">
                {capitalize(effectLabels[effect])}
                {decision !== byDefault && <p className="text-muted text-xs">{reason}</p>}
              </th>
              <td className="whitespace-nowrap text-muted text-xs sm:min-w-24">{decisionLabel(byDefault)}</td>
              <td>
                <DecisionBadge decision={decision} />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
