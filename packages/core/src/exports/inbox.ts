export { inboxInput, listInbox, listWaiting } from '../inbox/list.ts';
export { describeWebhook, removeWebhook, setWebhook, setWebhookInput, testWebhook } from '../inbox/webhook.ts';
