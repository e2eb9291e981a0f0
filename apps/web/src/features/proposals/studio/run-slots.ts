import type { ComponentType } from 'react';
import type { Run, RunStep } from '~/shared/runs/use-run.ts';

/** The views of an approved proposal's run, which the screen gives to Studio. */
export interface RunSlots {
  readonly RunBar: ComponentType<{ run: Run; onShow(stepKey: string): void }>;
  readonly StepPanel: ComponentType<{ run: Run; step: RunStep }>;
}
