import { Command } from 'cmdk';
import { LoaderCircle, type LucideIcon, Search } from 'lucide-react';
import { Dialog } from 'radix-ui';
import { type ReactNode, useRef, useState } from 'react';
import { cn } from './cn.ts';

export interface Option {
  readonly id: string;
  readonly label: string;
  readonly icon: LucideIcon;
  /** Gives the icon that mode's accent. */
  readonly mode?: string;
  /** At the end of its row. */
  readonly note?: ReactNode;
  readonly whyNot?: string | false;
  readonly run: () => void;
}

interface FinderProps {
  readonly title: string;
  readonly placeholder: string;
  readonly search: string;
  /** What matches the search, by heading. */
  readonly groups: Record<string, readonly Option[]>;
  readonly busy?: boolean;
  readonly footer?: ReactNode;
  readonly onSearch: (search: string) => void;
  readonly onClose: () => void;
}

export function hasEveryWord(text: string, search: string): boolean {
  const lower = text.toLowerCase();
  return search
    .toLowerCase()
    .split(/\s+/)
    .every((word) => lower.includes(word));
}

/** A dialog in which one types to choose. It is open for as long as it is rendered. */
export function Finder({
  title,
  placeholder,
  search,
  groups,
  busy,
  footer,
  onSearch,
  onClose,
}: FinderProps): ReactNode {
  const [opener] = useState(() => document.activeElement);
  const [movedTo, setMovedTo] = useState<string>();
  const chosen = useRef<Option>(undefined);
  const filled = Object.entries(groups).filter(([, options]) => options.length > 0);
  const enabled = filled.flatMap(([, options]) => options).filter(({ whyNot }) => !whyNot);
  const Icon = busy ? LoaderCircle : Search;

  // The choice runs once the focus is back, so that it can take the focus elsewhere.
  function afterClosing(event: Event): void {
    event.preventDefault();
    if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    chosen.current?.run();
  }

  function choose(option: Option): void {
    chosen.current = option;
    onClose();
  }

  return (
    <Dialog.Root open onOpenChange={onClose}>
      <Dialog.Portal>
        <Dialog.Overlay className="fixed inset-0 z-40 grid animate-appear items-start justify-items-center bg-scrim p-4 sm:pt-[12vh]">
          <Dialog.Content
            aria-describedby={undefined}
            onCloseAutoFocus={afterClosing}
            className="w-full min-w-0 max-w-xl overflow-clip rounded-xl border bg-raised shadow-float outline-none"
          >
            <Dialog.Title className="sr-only">{title}</Dialog.Title>
            <Command
              label={title}
              loop
              shouldFilter={false}
              vimBindings={false}
              value={(enabled.find(({ id }) => id === movedTo) ?? enabled[0])?.id ?? ''}
              onValueChange={setMovedTo}
            >
              <div className="flex items-center gap-2.5 border-b px-4">
                <Icon aria-hidden className={cn('size-4 shrink-0 text-muted', busy && 'animate-spin')} />
                <Command.Input
                  value={search}
                  maxLength={200}
                  placeholder={placeholder}
                  onValueChange={onSearch}
                  className="h-12 min-w-0 flex-1 bg-transparent pointer-coarse:text-[16px] outline-none placeholder:text-muted"
                />
              </div>
              <Command.List
                label="Matches"
                className="max-h-[min(26rem,60dvh)] scroll-py-8 overflow-y-auto outline-none"
              >
                {filled.map(([heading, options]) => (
                  <Command.Group
                    key={heading}
                    heading={<p className="px-2.5 py-1 font-medium text-muted text-xs">{heading}</p>}
                    className="p-1.5"
                  >
                    {options.map((option) => (
                      <Row key={option.id} option={option} onChoose={choose} />
                    ))}
                  </Command.Group>
                ))}
              </Command.List>
              <p role="status" className="px-4 py-8 text-center text-muted text-sm empty:p-0">
                {filled.length === 0 && (busy ? 'Searching…' : 'Nothing has that name.')}
              </p>
              {footer && <p className="border-t bg-sunken px-4 py-2 text-muted text-xs">{footer}</p>}
            </Command>
          </Dialog.Content>
        </Dialog.Overlay>
      </Dialog.Portal>
    </Dialog.Root>
  );
}

function Row({ option, onChoose }: { option: Option; onChoose: (option: Option) => void }): ReactNode {
  const { id, label, icon: Icon, mode, note, whyNot } = option;
  return (
    <Command.Item
      value={id}
      data-mode={mode}
      disabled={Boolean(whyNot)}
      onSelect={() => onChoose(option)}
      className="flex cursor-pointer select-none items-start gap-2.5 rounded-md px-2.5 py-2 text-sm aria-disabled:cursor-not-allowed aria-disabled:text-muted aria-selected:bg-selected"
    >
      <Icon aria-hidden className={cn('mt-0.5 size-4 shrink-0', mode && !whyNot ? 'text-mode' : 'text-muted')} />
      <span className="min-w-0 flex-1">
        <span className="block truncate">{label}</span>
        {whyNot && <span className="block text-xs">{whyNot}</span>}
      </span>
      {note && <span className="flex h-5 max-w-[55%] items-center gap-2 text-muted text-xs">{note}</span>}
    </Command.Item>
  );
}
