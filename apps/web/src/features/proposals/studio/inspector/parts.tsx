import type { Proposal } from '@detent/plans';
import { Eye, Pencil } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Markdown } from '~/shared/markdown/markdown.tsx';
import { IconButton } from '~/shared/ui/button.tsx';
import { Select, Textarea } from '~/shared/ui/field.tsx';
import { titleOf } from '../numbering.ts';

export function Part({
  title,
  action,
  children,
}: {
  title: string;
  action?: ReactNode;
  children: ReactNode;
}): ReactNode {
  return (
    <div className="grid grid-cols-1 content-start gap-1">
      <div className="flex h-7 items-center justify-between gap-2">
        <h4 className="font-medium text-sm">{title}</h4>
        {action}
      </div>
      {children}
    </div>
  );
}

export function FieldProblem({ text }: { text: string | undefined }): ReactNode {
  return (
    text && (
      <p role="alert" className="text-bad text-xs">
        {text}
      </p>
    )
  );
}

interface ProseProps {
  readonly label: string;
  readonly value: string;
  readonly problem: string | undefined;
  readonly whyNot: string | undefined;
  onChange(value: string): void;
}

/** Markdown, drawn until someone chooses to edit it. */
export function Prose({ label, value, problem, whyNot, onChange }: ProseProps): ReactNode {
  const [view, setView] = useState(value ? 'read' : 'blank');
  const writing = view !== 'read' && !whyNot;
  const toggle = (
    <IconButton
      icon={writing ? Eye : Pencil}
      label={`${writing ? 'Preview' : 'Edit'} the ${label.toLowerCase()}`}
      whyNot={whyNot}
      onClick={() => setView(writing ? 'read' : 'write')}
      className="[&>svg]:size-3.5"
    />
  );
  return (
    <Part title={label} action={toggle}>
      {writing ? (
        <Textarea
          aria-label={label}
          aria-invalid={Boolean(problem)}
          autoFocus={view === 'write'}
          placeholder="What the agent should do, in Markdown"
          value={value}
          onChange={(event) => onChange(event.target.value)}
        />
      ) : (
        <div className="text-sm">
          {value ? <Markdown text={value} isEditable /> : <p className="text-muted">None.</p>}
        </div>
      )}
      <FieldProblem text={problem} />
    </Part>
  );
}

interface PickProps {
  readonly label: string;
  readonly value: string | undefined;
  readonly options: readonly Pick<Proposal['roles'][number], 'key' | 'title'>[];
  /** Offered first, as the empty key. */
  readonly none?: string;
  readonly whyNot: string | undefined;
  onChange(key: string): void;
}

export function PickOne({ label, value = '', options, none, whyNot, onChange }: PickProps): ReactNode {
  return (
    <Part title={label}>
      <Select
        aria-label={label}
        className="h-8"
        disabled={Boolean(whyNot)}
        title={whyNot}
        value={value}
        onChange={(event) => onChange(event.target.value)}
      >
        {none && <option value="">{none}</option>}
        {options.map((option) => (
          <option key={option.key} value={option.key}>
            {titleOf(option)}
          </option>
        ))}
      </Select>
    </Part>
  );
}
