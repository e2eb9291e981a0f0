import { v5 } from 'uuid';

/**
 * The id of a message that is sent with an idempotency key. The database then refuses a repeat by its primary key, and
 * the sender knows which entry is theirs before the server answers. Each person has keys of their own, per conversation.
 */
export function keyedMessageId(sent: { conversationId: string; authorId: string; idempotencyKey: string }): string {
  return v5(`${sent.authorId}:${sent.idempotencyKey}`, sent.conversationId);
}

/** The `/command` that a message starts with. A path such as `/etc/hosts` is none. */
export function commandIn(text: string): { readonly name: string; readonly rest: string } | undefined {
  const [, name, rest = ''] = text.match(/^\/([\p{L}\p{N}_][\p{L}\p{N}_.:-]{0,199})(?:\s+(.*))?$/su) ?? [];
  return name ? { name, rest } : undefined;
}

export function describeUnknownCommand(name: string): string {
  return `There is no /${name} command here, so this was sent as plain text.`;
}
