export { listMembers, memberInput, removeMember, setRole, setRoleInput } from '../members/members.ts';
export { resetPassword } from '../members/reset-password.ts';
