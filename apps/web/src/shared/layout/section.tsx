import { type LucideIcon, Trash2 } from 'lucide-react';
import { type ComponentProps, type ReactNode, useId } from 'react';
import { Confirm } from '~/shared/form/confirm.tsx';
import { DialogButton } from '~/shared/ui/dialog-button.tsx';

interface SectionProps {
  readonly title: string;
  readonly description: ReactNode;
  readonly action?: ReactNode;
  readonly children?: ReactNode;
}

export function Section({ title, description, action, children }: SectionProps): ReactNode {
  const id = useId();
  return (
    <section aria-labelledby={id} className="grid grid-cols-1 gap-4">
      <div className="flex flex-wrap items-start gap-x-8 gap-y-3">
        <div className="wrap-anywhere min-w-0 flex-1 basis-64">
          <h2 id={id} className="font-semibold text-[15px]">
            {title}
          </h2>
          <p className="mt-0.5 text-muted text-sm">{description}</p>
        </div>
        {action}
      </div>
      {children}
    </section>
  );
}

export function Rows({ children }: { children: ReactNode }): ReactNode {
  return <ul className="divide-y rounded-lg border">{children}</ul>;
}

export function NoRows({ icon: Icon, children }: { icon: LucideIcon; children: ReactNode }): ReactNode {
  return (
    <p className="flex flex-col items-center gap-2 rounded-lg border border-line-strong border-dashed px-6 py-8 text-center text-muted text-sm">
      <Icon aria-hidden className="size-4.5" />
      {children}
    </p>
  );
}

interface RowProps {
  readonly title: ReactNode;
  readonly badges?: ReactNode;
  readonly detail: ReactNode;
  /** Its controls. */
  readonly children: ReactNode;
}

export function Row({ title, badges, detail, children }: RowProps): ReactNode {
  return (
    <li className="relative flex flex-wrap items-center gap-x-3 gap-y-1 py-2.5 pr-2.5 pl-4">
      <div className="min-w-0 flex-1 basis-52">
        <div className="flex flex-wrap items-center gap-x-2">
          <span className="truncate font-medium text-sm">{title}</span>
          {badges}
        </div>
        <div className="wrap-anywhere line-clamp-2 text-muted text-xs">{detail}</div>
      </div>
      <div className="ml-auto flex items-center gap-1">{children}</div>
    </li>
  );
}

interface RemoveButtonProps extends Pick<ComponentProps<typeof Confirm>, 'onConfirm' | 'children'> {
  readonly name: string;
  readonly verb?: string;
  readonly whyNot?: string | false;
}

export function RemoveButton({ name, verb = 'Remove', whyNot, ...confirm }: RemoveButtonProps): ReactNode {
  return (
    <DialogButton
      icon={Trash2}
      label={`${verb} ${name}`}
      whyNot={whyNot}
      dialog={(close) => <Confirm title={`${verb} ${name}?`} verb={verb} onClose={close} {...confirm} />}
    />
  );
}
