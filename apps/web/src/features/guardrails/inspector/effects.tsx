import { effectLabels, profiles } from '@detent/modes';
import { Ban } from 'lucide-react';
import type { ReactNode } from 'react';
import { TabSection } from '~/shared/space/side-tab.tsx';
import { capitalize } from '~/shared/wording/capitalize.ts';
import { DecisionBadge } from '../decision-badge.tsx';
import type { Inspection } from './inspection.ts';
import { Row, Rows } from './row.tsx';

export function Effects({ inspection: { mode, effects } }: { inspection: Inspection }): ReactNode {
  const denied = effects.filter((effect) => effect.deniedByMode);
  const others = effects.filter((effect) => !effect.deniedByMode);
  return (
    <>
      {denied.length > 0 && (
        <TabSection title={`Denied by ${profiles[mode].label} mode`} note="No rule or setting overrides this">
          <ul className="grid @md:grid-cols-2 gap-x-4 gap-y-1.5 rounded-lg border bg-sunken p-3 text-sm">
            {denied.map(({ effect }) => (
              <li key={effect} className="flex items-center gap-2">
                <Ban aria-hidden className="size-3.5 shrink-0 text-bad" />
                {capitalize(effectLabels[effect])}
              </li>
            ))}
          </ul>
        </TabSection>
      )}
      <TabSection title={denied.length > 0 ? 'Other effects' : 'Effects'} note="Checked on every call">
        <Rows>
          {others.map(({ effect, decision, reason }) => (
            <Row key={effect} name={capitalize(effectLabels[effect])} reason={reason}>
              <DecisionBadge decision={decision} />
            </Row>
          ))}
        </Rows>
      </TabSection>
    </>
  );
}
