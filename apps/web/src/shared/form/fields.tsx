import { type ComponentProps, cloneElement, type ReactElement, type ReactNode } from 'react';
import { type ControllerRenderProps, useController } from 'react-hook-form';
import { Checkbox } from '~/shared/ui/checkbox.tsx';
import { Choices, type ChoicesProps } from '~/shared/ui/choices.tsx';
import { Field } from '~/shared/ui/field.tsx';
import { useCurrentForm } from './context.ts';

// Each is named as a key of the form's `initial` is. A server's error lands under the field that its path names.

/** An `Input`, a `Textarea` or a `Select`. */
type TextControl = ReactElement<ComponentProps<'input'>>;

interface Binding {
  readonly value: string | boolean;
  readonly control: Pick<ControllerRenderProps, 'name' | 'ref' | 'onChange' | 'disabled'>;
  readonly error: string | undefined;
  /** What someone else has saved there meanwhile. */
  readonly theirs: string | boolean | undefined;
}

function useField(name: string): Binding {
  const { form, whyNot } = useCurrentForm();
  const { field, fieldState } = useController({ name, control: form.registry.control });
  return {
    value: form.values[name] ?? '',
    control: { name, ref: field.ref, onChange: field.onChange, disabled: Boolean(whyNot) },
    error: fieldState.error?.message,
    theirs: form.theirs[name],
  };
}

function bind(element: TextControl, { value, control }: Binding): TextControl {
  return cloneElement(element, {
    ...control,
    value: String(value),
    disabled: control.disabled || element.props.disabled,
    onChange(event) {
      control.onChange(event);
      element.props.onChange?.(event);
    },
  });
}

export function FormField({ name, children, ...rest }: ComponentProps<typeof Field> & { name: string }): ReactNode {
  const field = useField(name);
  return (
    <div className="grid content-start gap-2">
      <Field {...rest} error={field.error}>
        {bind(children, field)}
      </Field>
      <Theirs value={field.theirs}>{children}</Theirs>
    </div>
  );
}

/** A field whose control brings its own label. */
export function Control({ name, children }: { name: string; children: TextControl }): ReactNode {
  const field = useField(name);
  return (
    <>
      {bind(children, field)}
      {field.error && (
        <p role="alert" className="text-bad text-xs">
          {field.error}
        </p>
      )}
      <Theirs value={field.theirs}>{children}</Theirs>
    </>
  );
}

export function CheckboxField({ name, ...rest }: ComponentProps<typeof Checkbox> & { name: string }): ReactNode {
  const { value, control } = useField(name);
  return <Checkbox {...rest} {...control} disabled={control.disabled || rest.disabled} checked={value === true} />;
}

type ChoicesFieldProps<Value extends string> = Omit<ChoicesProps<Value>, 'value' | 'onChange'> & {
  /** For the other fields that a choice changes. */
  readonly onChoose?: (value: Value) => void;
};

export function ChoicesField<Value extends string>({ onChoose, ...rest }: ChoicesFieldProps<Value>): ReactNode {
  const { value, control, theirs } = useField(rest.name);
  const chosenByThem = rest.choices.find((choice) => choice.value === theirs);
  const choose = (chosen: Value): void => {
    control.onChange(chosen);
    onChoose?.(chosen);
  };
  return (
    <div className="grid gap-2">
      <Choices {...rest} value={value as Value} onChange={choose} />
      {chosenByThem && <p className="text-warn text-xs">They saved: {chosenByThem.label}</p>}
    </div>
  );
}

/** What someone else saved, in a copy of the same control that cannot be edited. */
function Theirs({ value, children }: { value: Binding['theirs']; children: TextControl }): ReactNode {
  if (value === undefined) return null;
  const frozen = { value: String(value), readOnly: true, required: false, autoFocus: false, placeholder: 'Nothing' };
  return (
    <div className="rounded-lg bg-warn/8 p-2">
      <Field label="They saved">{cloneElement(children, { ...frozen, onChange: () => undefined })}</Field>
    </div>
  );
}
