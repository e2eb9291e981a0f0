export {
  conversationInput,
  createConversation,
  createConversationInput,
  getMessage,
  listEntries,
  listEntriesInput,
  loadConversation,
  messageInput,
  startThread,
} from '../conversations/conversations.ts';
export { getImage } from '../conversations/images.ts';
export { entriesAfter } from '../conversations/log.ts';
export { suggestCommands, suggestFiles, suggestInput } from '../messages/references.ts';
export { sendInput, sendMessage } from '../messages/send.ts';
