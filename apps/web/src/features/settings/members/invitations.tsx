import { type Role, roles } from '@detent/core/permissions';
import { useInfiniteQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useTRPC, useTRPCClient } from '~/shared/client/trpc.ts';
import { useWorkspace } from '~/shared/client/workspace.ts';
import { FormField } from '~/shared/form/fields.tsx';
import { Form, Submit } from '~/shared/form/form.tsx';
import { useForm } from '~/shared/form/use-form.ts';
import { RemoveButton, Row, Rows, Section } from '~/shared/layout/section.tsx';
import { Dialog } from '~/shared/ui/dialog.tsx';
import { Input, Select } from '~/shared/ui/field.tsx';
import { byCursor, itemsOf, Paged } from '~/shared/ui/paged.tsx';
import { Time } from '~/shared/ui/time.tsx';
import { ShownOnce } from '../shown-once.tsx';
import { roleTexts } from './roles.ts';

export function InviteDialog({ onClose }: { onClose: () => void }): ReactNode {
  const client = useTRPCClient();
  const { workspaceId } = useWorkspace();
  const [link, setLink] = useState<string>();
  const form = useForm({
    initial: { email: '', role: 'member' as Role },
    draft: 'invitation',
    onSubmit: async ({ values }) => setLink((await client.member.invite.mutate({ workspaceId, ...values })).url),
  });

  return (
    <Dialog
      title="Invite someone"
      description="Detent sends no email, so pass the link on yourself. It works once, within 7 days."
      onClose={onClose}
    >
      {link ? (
        <ShownOnce label="Invitation link" secret={link} onDone={onClose} />
      ) : (
        <Form form={form} actions={<Submit>Create link</Submit>}>
          <FormField name="email" label="Email">
            <Input type="email" autoComplete="off" />
          </FormField>
          <FormField name="role" label="Role" hint={roleTexts[form.values.role].description}>
            <Select>
              {roles.map((each) => (
                <option key={each} value={each}>
                  {roleTexts[each].label}
                </option>
              ))}
            </Select>
          </FormField>
        </Form>
      )}
    </Dialog>
  );
}

export function PendingInvitations(): ReactNode {
  const client = useTRPCClient();
  const { workspaceId } = useWorkspace();
  const query = useInfiniteQuery(useTRPC().invitation.list.infiniteQueryOptions({ workspaceId }, byCursor));
  if (!query.error && !itemsOf(query)?.length) return null;
  return (
    <Section title="Pending invitations" description="If a link is lost, invite the same address again.">
      <Paged query={query}>
        {(invitations) => (
          <Rows>
            {invitations.map(({ id, email, role, expiresAt }) => (
              <Row
                key={id}
                title={email}
                detail={
                  <>
                    {roleTexts[role].label} · expires <Time at={expiresAt} />
                  </>
                }
              >
                <RemoveButton
                  verb="Withdraw"
                  name={`the invitation for ${email}`}
                  onConfirm={() => client.invitation.revoke.mutate({ invitationId: id })}
                >
                  Its link will no longer work.
                </RemoveButton>
              </Row>
            ))}
          </Rows>
        )}
      </Paged>
    </Section>
  );
}
