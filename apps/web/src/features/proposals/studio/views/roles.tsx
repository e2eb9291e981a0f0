import { isDefaultRole, type Role } from '@detent/plans';
import { Plus, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { TabSection } from '~/shared/space/side-tab.tsx';
import { Button, IconButton } from '~/shared/ui/button.tsx';
import { Field, Input, NamedOptions, Select, Textarea } from '~/shared/ui/field.tsx';
import { useEveryItem } from '~/shared/ui/paged.tsx';
import { count } from '~/shared/wording/count.ts';
import { useAgents } from '~/shared/workspace/lists.ts';
import { changeRole, freshKey } from '../draft/edits.ts';
import type { Editor } from '../editor.ts';
import { titleOf } from '../numbering.ts';

export function Roles({ editor }: { editor: Editor }): ReactNode {
  const { content, draft, whyNot } = editor;
  const [added, setAdded] = useState<string>();
  function add(): void {
    const role = { key: freshKey('role'), title: 'New role', instructions: '' };
    draft.edit({ ...content, roles: [...content.roles, role] });
    setAdded(role.key);
  }
  const action = (
    <Button size="sm" icon={Plus} whyNot={whyNot} onClick={add}>
      Add role
    </Button>
  );
  return (
    <TabSection title="Roles" note="Nobody is hired before approval." action={action}>
      {content.roles.map((role) => (
        <RoleCard key={role.key} editor={editor} role={role} isNew={role.key === added} />
      ))}
    </TabSection>
  );
}

function RoleCard({ editor, role, isNew }: { editor: Editor; role: Role; isNew: boolean }): ReactNode {
  const { content, draft, frozen, noun, problemAt } = editor;
  const { key, agentId } = role;
  const agents = useEveryItem(useAgents());
  const whyFrozen = frozen.role.has(key) ? 'This role has approved work, so it can no longer change.' : undefined;
  const whyNot = editor.whyNot ?? whyFrozen;
  const assigned = content.tickets.filter((ticket) => ticket.role === key).length;
  const synthesises = content.synthesis.role === key;
  const change = (field: keyof Role, value: string | undefined): void =>
    draft.edit(changeRole(content, key, { [field]: value }), `roles.${key}.${field}`);

  return (
    <fieldset aria-label={titleOf(role)} className="grid min-w-0 grid-cols-2 gap-3 rounded-xl border p-3 pb-2">
      <Field label="Name" error={problemAt(`roles.${key}.title`)}>
        <Input
          autoFocus={isNew}
          readOnly={Boolean(whyNot)}
          value={role.title}
          onChange={({ target }) => change('title', target.value)}
        />
      </Field>
      <Field label="Filled by">
        <Select
          disabled={Boolean(whyNot)}
          value={agentId ?? ''}
          onChange={({ target }) => change('agentId', target.value || undefined)}
        >
          <option value="">{isDefaultRole(role) ? 'The agent that planned it' : 'A new agent'}</option>
          <NamedOptions of={agents} />
          {agentId && !agents?.some(({ id }) => id === agentId) && (
            <option value={agentId}>{agents ? 'A removed agent' : 'Loading…'}</option>
          )}
        </Select>
      </Field>
      <div className="col-span-2">
        <Field label="Instructions" error={problemAt(`roles.${key}.instructions`)}>
          <Textarea
            className="min-h-14"
            readOnly={Boolean(whyNot)}
            value={role.instructions}
            onChange={({ target }) => change('instructions', target.value)}
          />
        </Field>
      </div>
      <div className="col-span-2 -mt-1 flex items-center justify-between gap-2 text-muted text-xs">
        Has {count(assigned, noun)}
        {synthesises && ' and the synthesis'}. {!editor.whyNot && whyFrozen}
        <IconButton
          icon={Trash2}
          label="Delete this role"
          whyNot={whyNot ?? ((assigned > 0 || synthesises) && 'Give its work to another role first.')}
          onClick={() => draft.edit({ ...content, roles: content.roles.filter((other) => other !== role) })}
        />
      </div>
    </fieldset>
  );
}
