import { type Autonomy, autonomyLabels } from '@detent/modes';
import type { ReactNode } from 'react';
import { ChoicesField } from '~/shared/form/fields.tsx';

export function AutonomyField({ offered }: { offered: readonly Autonomy[] }): ReactNode {
  const choices = offered.map((value) => ({
    value,
    label: autonomyLabels[value].label,
    description: autonomyLabels[value].summary,
  }));
  return <ChoicesField name="autonomy" label="Autonomy" choices={choices} />;
}
