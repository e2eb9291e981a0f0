export { confirmTurn, stopTurn } from '../turns/control.ts';
export { lastWords } from '../turns/last-words.ts';
export { turnInput } from '../turns/turn.ts';
export { conversationUsage, getTurn } from '../turns/views.ts';
