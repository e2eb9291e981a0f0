export { answerQuestion, answerQuestionInput, decideApproval, decideInput } from '../requests/answer.ts';
export { listRequests, listRequestsInput, type OpenRequest } from '../requests/list.ts';
