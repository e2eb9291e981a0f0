export { MembersPage as default } from '~/settings/members/members-page.tsx';
