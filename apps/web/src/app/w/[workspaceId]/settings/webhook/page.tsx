export { WebhookPage as default } from '~/settings/webhook-page.tsx';
