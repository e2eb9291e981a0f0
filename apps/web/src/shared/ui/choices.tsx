import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';

interface Choice<Value> {
  readonly value: Value;
  readonly label: string;
  readonly description?: string;
  readonly icon?: LucideIcon;
  /** Its icon takes that mode's accent. */
  readonly mode?: string;
}

export interface ChoicesProps<Value> {
  readonly name: string;
  readonly label: string;
  readonly choices: readonly Choice<Value>[];
  readonly value: Value;
  readonly onChange: (value: Value) => void;
}

/** Radio buttons. With descriptions, they are cards. */
export function Choices<Value extends string>({
  name,
  label,
  choices,
  value,
  onChange,
}: ChoicesProps<Value>): ReactNode {
  const areCards = choices.some(({ description }) => description);
  return (
    <fieldset className="min-w-0">
      <legend className="mb-1.5 font-medium text-sm">{label}</legend>
      <div
        className={
          areCards
            ? 'grid gap-2 sm:auto-cols-fr sm:grid-flow-col'
            : 'grid grid-cols-[repeat(auto-fit,minmax(9.5rem,1fr))] gap-2 sm:grid-cols-2'
        }
      >
        {choices.map(({ icon: Icon, ...choice }) => (
          <label
            key={choice.value}
            data-mode={choice.mode}
            className="group/choice relative rounded-md border border-line-strong px-2.5 py-2 text-sm hover:bg-hover has-checked:border-ink has-checked:bg-hover"
          >
            <input
              type="radio"
              name={name}
              value={choice.value}
              checked={choice.value === value}
              onChange={() => onChange(choice.value)}
              className="absolute inset-0 size-full cursor-pointer appearance-none rounded-md"
            />
            <span className="flex items-center gap-1.5 font-medium">
              {Icon ? (
                <Icon aria-hidden className="size-3.5 shrink-0 text-mode" />
              ) : (
                <span className="size-3.5 shrink-0 rounded-full border border-wire group-has-checked/choice:border-4 group-has-checked/choice:border-ink" />
              )}
              {choice.label}
            </span>
            {choice.description && <span className="mt-0.5 block text-muted text-xs">{choice.description}</span>}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
