import type { ReactNode } from 'react';
import { Button } from '~/shared/ui/button.tsx';
import { CopyButton } from '~/shared/ui/copy-button.tsx';
import { Input } from '~/shared/ui/field.tsx';

interface ShownOnceProps {
  readonly label: string;
  readonly secret: string;
  readonly onDone: () => void;
  /** How to use it. */
  readonly children?: ReactNode;
}

/** A link or a token of which the server keeps only a hash. */
export function ShownOnce({ label, secret, onDone, children }: ShownOnceProps): ReactNode {
  return (
    <>
      <div className="flex items-center gap-2">
        <Input
          readOnly
          autoFocus
          aria-label={label}
          value={secret}
          className="font-mono text-xs"
          onFocus={(event) => event.target.select()}
        />
        <CopyButton text={secret} label="Copy" />
      </div>
      <p className="mt-1.5 text-muted text-xs">Copy it now. It will not be shown again.</p>
      {children && <div className="mt-4">{children}</div>}
      <Button variant="primary" className="mt-5" onClick={onDone}>
        Done
      </Button>
    </>
  );
}
