export { confirmTurn, stopTurn } from '../turns/control.ts';
export { conversationUsage, getTurn } from '../turns/space-views.ts';
export { lastReplyText, turnInput } from '../turns/turn.ts';
