import { Component, createContext, createRef, type MouseEvent, type ReactNode, use, useState } from 'react';
import { toast } from 'sonner';

/** Longer than the pause between two clicks that were meant as one, and shorter than reading a card. */
const restMs = 800;

/** How often the list has changed since it first had cards. */
const ChangesContext = createContext(0);

/** Holds cards that take each other's place. Put each in a `ClickGuardedCard`. */
export function ClickGuardedList({ ids, children }: { ids: readonly string[]; children: ReactNode }): ReactNode {
  const order = ids.join();
  const [last, setLast] = useState({ order, changes: 0 });
  const isFirstFill = last.order === '' && last.changes === 0;
  if (order !== last.order) setLast({ order, changes: isFirstFill ? 0 : last.changes + 1 });
  return <ChangesContext value={last.changes}>{children}</ChangesContext>;
}

interface CardProps {
  /** Changes when other buttons come to stand on the card. */
  readonly stateKey?: string;
  readonly children: ReactNode;
}

/**
 * For a moment after a change of its list has brought it to where it is, its buttons take no click: that was aimed at
 * what stood there before. A card that stayed put is not affected, and nor is the keyboard, whose focus moves with it.
 */
export function ClickGuardedCard(props: CardProps): ReactNode {
  return <ClickGuard {...props} listChanges={use(ChangesContext)} />;
}

type GuardProps = CardProps & { readonly listChanges: number };

/** A class, because no hook can measure the page just before it changes. */
class ClickGuard extends Component<GuardProps, { hasMoved: boolean }> {
  override state = { hasMoved: false };
  readonly #element = createRef<HTMLDivElement>();
  #timer: ReturnType<typeof setTimeout> | undefined;

  override componentDidMount(): void {
    if (this.props.listChanges > 0) this.#rest();
  }

  override getSnapshotBeforeUpdate({ listChanges }: GuardProps): number | null {
    return listChanges === this.props.listChanges ? null : this.#top();
  }

  override componentDidUpdate({ stateKey }: GuardProps, _state: unknown, topBefore: number | null): void {
    const hasShifted = topBefore !== null && Math.abs(this.#top() - topBefore) > 1;
    if (hasShifted || stateKey !== this.props.stateKey) this.#rest();
  }

  override componentWillUnmount(): void {
    clearTimeout(this.#timer);
  }

  #top(): number {
    return this.#element.current?.getBoundingClientRect().top ?? 0;
  }

  #rest(): void {
    clearTimeout(this.#timer);
    this.setState({ hasMoved: true });
    this.#timer = setTimeout(() => this.setState({ hasMoved: false }), restMs);
  }

  override render(): ReactNode {
    const { hasMoved } = this.state;
    return (
      <div
        ref={this.#element}
        aria-disabled={hasMoved || undefined}
        className="aria-disabled:[&_button]:opacity-50"
        onClickCapture={hasMoved ? refuseClick : undefined}
      >
        {this.props.children}
      </div>
    );
  }
}

function refuseClick(event: MouseEvent): void {
  const button = event.target instanceof Element ? event.target.closest('button') : null;
  // React also passes on the clicks in a dialog that the card has opened.
  if (event.detail === 0 || !event.currentTarget.contains(button)) return;
  event.preventDefault();
  event.stopPropagation();
  // The second half of a double click meant nothing of its own.
  if (event.detail === 1)
    toast.warning('That card had just moved, so your click was not taken. Check the card, and click again.', {
      id: 'moved',
    });
}
