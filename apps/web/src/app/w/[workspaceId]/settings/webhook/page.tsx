export { WebhookPage as default } from '~/inbox/webhook-page.tsx';
