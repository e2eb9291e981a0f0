export { MembersPage as default } from '~/screens/settings/members-page.tsx';
