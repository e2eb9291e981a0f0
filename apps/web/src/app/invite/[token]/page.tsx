export { InvitePage as default } from '~/screens/account/invite-page.tsx';
