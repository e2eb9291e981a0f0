export { answerQuestion, answerQuestionInput, decideApproval, decideInput } from '../requests/answer.ts';
export { listInbox, listRequests, listRequestsInput, type OpenRequest } from '../requests/list.ts';
