export { confirmCheck, confirmCheckInput } from '../reviews/checks/confirmation.ts';
export {
  addFinding,
  addFindingInput,
  answerDispute,
  answerDisputeInput,
  confirmFinding,
  dismissFinding,
  disputeFinding,
  findingIdInput,
  markFindingFixed,
  reopenFinding,
  weighFindingInput,
} from '../reviews/findings/by-people.ts';
export { fixFindings, fixInput } from '../reviews/fix.ts';
export { listReviews, listReviewsInput } from '../reviews/list.ts';
export { openReview, openReviewInput, runAgain, stopReview } from '../reviews/open.ts';
export { locatePull, locatePullInput } from '../reviews/pulls/link.ts';
export { publishInput, publishReview } from '../reviews/pulls/publish.ts';
export { reportReview } from '../reviews/pulls/report.ts';
export { receiveWebhook } from '../reviews/pulls/webhook.ts';
export { type FindingView, getReview, type ReviewView } from '../reviews/view.ts';
