export { describeWebhook, removeWebhook, setWebhook, setWebhookInput, testWebhook } from '../inbox/webhook.ts';
