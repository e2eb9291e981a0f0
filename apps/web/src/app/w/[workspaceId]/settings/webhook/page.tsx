export { WebhookPage as default } from '~/screens/settings/webhook-page.tsx';
