export { InvitePage as default } from '~/account/invite-page.tsx';
