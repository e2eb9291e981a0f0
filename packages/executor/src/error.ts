/** Its message is written for the model or a person: what happened, and what to do next. */
export class ExecutorError extends Error {}
