import { type Budget, describeBudget } from '@detent/plans';
import type { ReactNode } from 'react';
import { FormField } from '~/shared/form/fields.tsx';
import { Input } from '~/shared/ui/field.tsx';

type BudgetValues = Record<keyof Budget, string>;

/** The part of a form's `initial` for `BudgetFields`. */
export function initialBudget({ maxCostUsd, maxTokens }: Budget = {}): BudgetValues {
  return { maxCostUsd: String(maxCostUsd ?? ''), maxTokens: String(maxTokens ?? '') };
}

export function BudgetFields({ empty }: { empty: string }): ReactNode {
  return (
    <div className="grid grid-cols-2 gap-4">
      <FormField name="maxCostUsd" label="Cost ceiling, in dollars">
        <Input type="number" min={0.000001} max={1e6} step="any" placeholder={empty} />
      </FormField>
      <FormField name="maxTokens" label="Token ceiling">
        <Input type="number" min={1} placeholder={empty} />
      </FormField>
    </div>
  );
}

export function typedBudget(typed: BudgetValues): Budget {
  const ceiling = (name: keyof Budget): number | undefined => Number(typed[name]) || undefined;
  return { maxCostUsd: ceiling('maxCostUsd'), maxTokens: ceiling('maxTokens') };
}

export function requiredBudget(typed: BudgetValues): Budget {
  const budget = typedBudget(typed);
  if (!describeBudget(budget)) throw new Error('A run always has a budget. Fill in at least one ceiling.');
  return budget;
}
