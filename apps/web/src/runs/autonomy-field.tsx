import { type Autonomy, autonomyLabels } from '@detent/modes';
import type { ReactNode } from 'react';
import { Choices } from '~/ui/choices.tsx';

interface AutonomyFieldProps<Offered> {
  readonly offered: readonly Offered[];
  readonly value: Offered;
  readonly onChange: (value: Offered) => void;
}

export function AutonomyField<Offered extends Autonomy>({
  offered,
  ...choice
}: AutonomyFieldProps<Offered>): ReactNode {
  const choices = offered.map((value) => ({
    value,
    label: autonomyLabels[value].label,
    description: autonomyLabels[value].summary,
  }));
  return <Choices name="autonomy" label="Autonomy" choices={choices} {...choice} />;
}
