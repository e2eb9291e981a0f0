export { InboxPage as default } from '~/screens/inbox/inbox-page.tsx';
