'use client';

import { type Role, roles } from '@detent/core/permissions';
import { useMutation } from '@tanstack/react-query';
import { ChevronDown, UserPlus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { InviteDialog, PendingInvitations } from '~/features/settings/members/invitations.tsx';
import { roleTexts } from '~/features/settings/members/roles.ts';
import { useTRPC, useTRPCClient } from '~/shared/client/trpc.ts';
import { useWhyNot, useWorkspace } from '~/shared/client/workspace.ts';
import { Confirm } from '~/shared/form/confirm.tsx';
import { RemoveButton, Row, Rows, Section } from '~/shared/layout/section.tsx';
import { Button } from '~/shared/ui/button.tsx';
import { DialogButton } from '~/shared/ui/dialog-button.tsx';
import { Menu, MenuChoice } from '~/shared/ui/menu.tsx';
import { Paged } from '~/shared/ui/paged.tsx';
import { Badge } from '~/shared/ui/status.tsx';
import { type Member, useMembers } from '~/shared/workspace/lists.ts';

export function MembersPage(): ReactNode {
  const whyNot = useWhyNot('manageMembers');
  return (
    <>
      <Section
        title="Members"
        description="People join by an invitation link. Nobody can sign up without one."
        action={
          <DialogButton icon={UserPlus} whyNot={whyNot} dialog={(close) => <InviteDialog onClose={close} />}>
            Invite
          </DialogButton>
        }
      >
        <Paged query={useMembers()}>
          {(members) => (
            <Rows>
              {members.map((member) => (
                <MemberRow key={member.id} member={member} />
              ))}
            </Rows>
          )}
        </Paged>
      </Section>
      {!whyNot && <PendingInvitations />}
      <Section title="Roles" description="Each role includes the ones above it.">
        <dl className="grid grid-cols-[auto_1fr] gap-x-6 gap-y-2 text-sm">
          {roles.map((role) => (
            <div key={role} className="contents">
              <dt className="font-medium">{roleTexts[role].label}</dt>
              <dd className="text-muted">{roleTexts[role].description}</dd>
            </div>
          ))}
        </dl>
      </Section>
    </>
  );
}

function MemberRow({ member }: { member: Member }): ReactNode {
  const client = useTRPCClient();
  const whyNot = useWhyNot('manageMembers');
  const isMe = useWorkspace().user.id === member.userId;
  const setRole = useMutation(useTRPC().member.setRole.mutationOptions());
  const [lowerRole, setLowerRole] = useState<Role>();
  const { id: memberId, name } = member;
  const { label } = roleTexts[member.role];

  function choose(role: Role): void {
    if (role === member.role) return;
    if (isMe) setLowerRole(role);
    else setRole.mutate({ memberId, role });
  }

  return (
    <Row title={name} badges={isMe && <Badge>You</Badge>} detail={member.email}>
      <Menu
        align="end"
        trigger={
          <Button variant="ghost" size="sm" aria-label={`Role of ${name}: ${label}`} whyNot={whyNot}>
            {label}
            <ChevronDown aria-hidden className="size-3.5" />
          </Button>
        }
      >
        {roles.map((role) => (
          <MenuChoice
            key={role}
            checked={role === member.role}
            description={roleTexts[role].description}
            onSelect={() => choose(role)}
          >
            {roleTexts[role].label}
          </MenuChoice>
        ))}
      </Menu>
      <RemoveButton name={name} whyNot={whyNot} onConfirm={() => client.member.remove.mutate({ memberId })}>
        {isMe ? 'Your' : 'Their'} turns, runs, API tokens and invitations in this workspace end at once. Messages stay
        in the conversations.
      </RemoveButton>
      {lowerRole && (
        <Confirm
          title="Give up the Admin role?"
          verb={`Become ${roleTexts[lowerRole].label}`}
          onConfirm={() => client.member.setRole.mutate({ memberId, role: lowerRole })}
          onClose={() => setLowerRole(undefined)}
        >
          Only another admin can give it back to you. Your open invitations end, and so does any work of yours that the
          new role could not start.
        </Confirm>
      )}
    </Row>
  );
}
