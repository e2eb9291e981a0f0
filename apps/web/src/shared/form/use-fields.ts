import { useEffect, useEffectEvent, useLayoutEffect, useRef, useState } from 'react';
import { type UseFormReturn, useForm, useWatch } from 'react-hook-form';
import { useDraftStore } from './drafts.ts';
import { clashes, type Edits, editsBetween, pick, type Values } from './edits.ts';

export interface FieldsOptions<V extends Values> {
  /** What the fields hold before anything is typed. When it changes, the fields that nobody has edited follow. */
  readonly initial: V;
  /** Given for an edit of something stored: the version that `initial` shows, or 0 while there is none. */
  readonly version?: number;
  /** Names what the form is about. What is typed then outlasts Escape and a reload, until it is sent. */
  readonly draft?: string;
  /** Fields that are never kept in a draft. */
  readonly secrets?: readonly (keyof V)[];
}

export interface Fields<V extends Values> {
  /** For the controls. Its default values are those that the edit started from. */
  readonly registry: UseFormReturn<Values>;
  readonly values: V;
  readonly changes: Partial<V>;
  /** What someone else has saved meanwhile, in fields that were edited here too. */
  readonly theirs: Partial<V>;
  /** Whether it shows a draft from an earlier visit. */
  readonly isRestored: boolean;
  set(values: Partial<V>): void;
  /** Settles the conflict, for one side or the other. */
  keep(side: 'mine' | 'theirs'): void;
  discard(): void;
  /** Goes back to `initial`, but for what has been typed since `sent` went out, and says whether anything has. */
  clearSent(sent: V, savedAs: number | undefined): boolean;
}

interface Draft<V extends Values> extends Edits<V> {
  /** The version that this person's last save made. What it changed is in conflict with nothing typed since. */
  readonly ownVersion?: number;
}

/** A form's values, from the first render to the last: its draft, its changes, and its conflicts with what is stored. */
export function useFields<V extends Values>({ initial, version, draft, secrets = [] }: FieldsOptions<V>): Fields<V> {
  const store = useDraftStore<Draft<V>>(draft);
  const [restored, setRestored] = useState(store.read);
  const registry = useForm<Values>({ defaultValues: { ...initial, ...restored?.to } });
  const values = { ...initial, ...useWatch({ control: registry.control }) } as V;
  const start = { ...initial, ...registry.formState.defaultValues } as V;
  const edits = editsBetween(start, values);
  const ownVersion = useRef(restored?.ownVersion);
  const clashing = (given: Edits<V>): string[] =>
    version === undefined || version === ownVersion.current ? [] : clashes(given, initial);

  /** Puts edits on top of `initial`. A field in conflict keeps its old start, so that the conflict stays in view. */
  function rebase(given: Edits<V>): void {
    const quietly = { keepFieldsRef: true, keepErrors: true };
    registry.reset({ ...initial, ...pick(given.from, clashing(given)) }, quietly);
    registry.reset({ ...initial, ...given.to }, { ...quietly, keepDefaultValues: true });
  }

  function remember({ from, to }: Edits<V>): void {
    const kept = Object.keys(to).filter((name) => !secrets.includes(name));
    store.write(
      kept.length > 0 ? { from: pick(from, kept), to: pick(to, kept), ownVersion: ownVersion.current } : undefined,
    );
  }

  function startAgain(to: Partial<V>): void {
    rebase({ from: initial, to });
    // At once, because the form may have left the page by now.
    remember(editsBetween(initial, { ...initial, ...to }));
  }

  const [isLoaded, setLoaded] = useState(false);
  const follow = useEffectEvent((_initial: string) => {
    rebase(restored && !isLoaded ? restored : edits);
    setLoaded(true);
  });
  const shown = JSON.stringify(initial);
  useLayoutEffect(() => follow(shown), [shown]);

  const save = useEffectEvent((_edits: string) => remember(edits));
  const typed = isLoaded && JSON.stringify(edits);
  useEffect(() => void (typed && save(typed)), [typed]);

  return {
    registry,
    values,
    changes: edits.to,
    theirs: pick(initial, clashing(edits)),
    isRestored: restored !== undefined && Object.keys(edits.to).length > 0,
    set: (given) => registry.setValues(given as Values, { shouldDirty: true }),
    keep(side) {
      const dropped = side === 'theirs' ? clashing(edits) : [];
      startAgain(
        pick(
          edits.to,
          Object.keys(edits.to).filter((name) => !dropped.includes(name)),
        ),
      );
    },
    discard() {
      setRestored(undefined);
      startAgain({});
    },
    clearSent(sent, savedAs) {
      const typedSince = editsBetween(sent, { ...sent, ...registry.getValues() }).to;
      ownVersion.current = savedAs;
      setRestored(undefined);
      startAgain(typedSince);
      return Object.keys(typedSince).length > 0;
    },
  };
}
