import { type KeyboardEvent, type ReactNode, type RefObject, useEffect, useId, useState } from 'react';
import { flushSync } from 'react-dom';
import { shortcutOf } from '~/shared/ui/list-keys.ts';
import { complete, tokenAt } from './mentions.ts';
import { type Suggestion, SuggestionList, useSuggestions } from './suggestions.tsx';

interface EditorProps {
  readonly ref: RefObject<HTMLTextAreaElement | null>;
  readonly spaceId: string;
  readonly agents: readonly string[];
  readonly text: string;
  readonly placeholder: string;
  readonly disabled: boolean;
  /** Whether it takes the focus when it appears. */
  readonly leads: boolean;
  readonly onChange: (text: string) => void;
  readonly onFiles: (files: File[]) => void;
  readonly onSend: () => void;
  /** Without it, Shift+Tab moves the focus as usual. */
  readonly onCycleMode: (() => void) | undefined;
}

/** Safari ends a composition before the key that confirms it arrives, and marks that key with this code. */
const composingKeyCode = 229;

const isTouchScreen = (): boolean => matchMedia('(pointer: coarse)').matches;

/** The text of a message, with its keys and its suggestions. */
export function Editor({ ref, spaceId, agents, text, placeholder, disabled, leads, ...on }: EditorProps): ReactNode {
  const listId = useId();
  // Undefined while there is nothing to suggest for: without the focus, or after Escape.
  const [caret, setCaret] = useState<number>();
  // Undefined until an arrow key has been pressed.
  const [chosen, setChosen] = useState<number>();
  const token = caret === undefined ? undefined : tokenAt(text, caret);
  const suggestions = useSuggestions(spaceId, agents, token);
  const [first] = suggestions;
  const active = chosen ?? (first?.isLikely ? 0 : undefined);
  const highlighted = active === undefined ? undefined : suggestions[active];

  useEffect(() => {
    // On a phone the keyboard would cover what people came to read.
    if (!leads || isTouchScreen()) return;
    ref.current?.focus();
    ref.current?.setSelectionRange(ref.current.value.length, ref.current.value.length);
  }, [ref, leads]);

  useEffect(() => {
    function enter(event: globalThis.KeyboardEvent): void {
      if (shortcutOf(event) !== 'm') return;
      event.preventDefault();
      ref.current?.focus();
    }
    document.addEventListener('keydown', enter);
    return () => document.removeEventListener('keydown', enter);
  }, [ref]);

  function pick({ value }: Suggestion): void {
    if (!token) return;
    const completed = complete(text, token, value);
    flushSync(() => {
      on.onChange(completed.text);
      setCaret(undefined);
    });
    ref.current?.setSelectionRange(completed.caret, completed.caret);
  }

  function actionFor({ key, shiftKey, ctrlKey, metaKey }: KeyboardEvent): (() => void) | undefined {
    if (shiftKey) return key === 'Tab' ? on.onCycleMode : undefined;
    if (first) {
      const { length } = suggestions;
      if (key === 'Tab') return () => pick(highlighted ?? first);
      if (key === 'Enter' && highlighted && !ctrlKey && !metaKey) return () => pick(highlighted);
      if (key === 'ArrowDown') return () => setChosen(((active ?? -1) + 1) % length);
      if (key === 'ArrowUp') return () => setChosen(((active ?? 0) + length - 1) % length);
      if (key === 'Escape') return () => setCaret(undefined);
    }
    if (key === 'Escape') return () => ref.current?.blur();
    // A phone's keyboard has no Shift+Enter, so there Enter makes a new line.
    return key === 'Enter' && (ctrlKey || metaKey || !isTouchScreen()) ? on.onSend : undefined;
  }

  return (
    <>
      {first && <SuggestionList id={listId} suggestions={suggestions} active={active} onPick={pick} />}
      <textarea
        ref={ref}
        rows={2}
        aria-label="Message"
        aria-autocomplete="list"
        aria-controls={first && listId}
        aria-activedescendant={highlighted && `${listId}-${active}`}
        value={text}
        placeholder={placeholder}
        disabled={disabled}
        onChange={({ target }) => {
          on.onChange(target.value);
          setCaret(target.selectionStart);
          setChosen(undefined);
        }}
        onSelect={({ currentTarget }) => currentTarget.selectionStart !== caret && setCaret(undefined)}
        onBlur={() => setCaret(undefined)}
        onKeyDown={(event) => {
          if (event.nativeEvent.isComposing || event.keyCode === composingKeyCode) return;
          const action = actionFor(event);
          if (action) event.preventDefault();
          action?.();
        }}
        // Any text beside the files is pasted as usual.
        onPaste={({ clipboardData: { files } }) => files.length > 0 && on.onFiles([...files])}
        className="field-sizing-content block max-h-[40dvh] min-h-14 w-full resize-none bg-transparent px-3.5 pt-3 pb-1 pointer-coarse:text-[16px] outline-none placeholder:text-muted disabled:cursor-not-allowed"
      />
    </>
  );
}
