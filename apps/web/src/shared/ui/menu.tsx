import { Check, type LucideIcon } from 'lucide-react';
import { DropdownMenu as Primitive } from 'radix-ui';
import type { ComponentProps, ReactElement, ReactNode } from 'react';
import { cn } from './cn.ts';

const row =
  'flex cursor-pointer select-none items-start gap-2 rounded-md px-2 py-1.5 text-sm outline-none data-highlighted:bg-hover ' +
  'data-disabled:cursor-not-allowed data-disabled:text-muted';

export function Menu({
  trigger,
  ...rest
}: ComponentProps<typeof Primitive.Content> & { trigger: ReactElement }): ReactNode {
  return (
    <Primitive.Root modal={false}>
      <Primitive.Trigger asChild>{trigger}</Primitive.Trigger>
      <Primitive.Portal>
        {/* A portal lies outside the page's landmarks. */}
        <section aria-label="Open menu">
          <Primitive.Content
            align="start"
            sideOffset={6}
            collisionPadding={8}
            className="z-50 max-h-(--radix-dropdown-menu-content-available-height) min-w-48 max-w-80 animate-appear overflow-y-auto rounded-lg border bg-raised p-1 shadow-float outline-none"
            {...rest}
          />
        </section>
      </Primitive.Portal>
    </Primitive.Root>
  );
}

interface ItemProps {
  readonly icon?: LucideIcon;
  readonly description?: ReactNode;
  /** Disables it, and takes the place of the description. */
  readonly whyNot?: string | null | false;
  readonly onSelect: () => void;
  readonly children: ReactNode;
}

export function MenuItem({ onSelect, ...content }: ItemProps): ReactNode {
  return (
    <Primitive.Item className={row} disabled={Boolean(content.whyNot)} onSelect={onSelect}>
      <ItemContent {...content} />
    </Primitive.Item>
  );
}

/** One of several options. With `mode`, its icon takes that mode's accent. */
export function MenuChoice({
  checked,
  mode,
  onSelect,
  ...content
}: ItemProps & { checked: boolean; mode?: string }): ReactNode {
  return (
    <Primitive.Item
      role="menuitemradio"
      aria-checked={checked}
      data-mode={mode}
      className={cn(row, mode && '[&>svg:first-child]:text-mode')}
      disabled={Boolean(content.whyNot)}
      onSelect={onSelect}
    >
      <ItemContent {...content} />
      <Check aria-hidden className={cn('mt-0.5 ml-2 size-4 shrink-0', !checked && 'invisible')} />
    </Primitive.Item>
  );
}

export function MenuSeparator(): ReactNode {
  return <Primitive.Separator className="-mx-1 my-1 border-t" />;
}

function ItemContent({ icon: Icon, description, whyNot, children }: Omit<ItemProps, 'onSelect'>): ReactNode {
  const note = whyNot || description;
  return (
    <>
      {Icon && <Icon aria-hidden className="mt-0.5 size-4 shrink-0 text-muted" />}
      <span className="min-w-0 flex-1">
        <span className="block truncate">{children}</span>
        {note && <span className="wrap-anywhere block text-muted text-xs">{note}</span>}
      </span>
    </>
  );
}
