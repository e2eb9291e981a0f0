import type { FakePull } from '../../packages/testkit/src/index.ts';

export interface Order {
  /** In the titles of its role and its tickets. */
  readonly name: string;
  /** The highest ceiling that has been asked for, in tokens. */
  ceiling: number;
  /** What the model has charged for it. */
  billed: number;
  /** The most by which the bill has ever been above the ceiling of the moment. */
  overspent: number;
  runId?: string;
  /** Once it is pushed. */
  branch?: string;
}

/** What was seen from outside Detent. The checks hold its database to this. */
export class Notes {
  /** Those that a web server acknowledged. */
  readonly messages: { task: string; messageId: string }[] = [];
  readonly answers: { requestId: string; answer: string }[] = [];
  readonly decisions: { requestId: string; status: 'granted' | 'rejected' }[] = [];
  /** The task of each command that ran. */
  readonly commands: string[] = [];
  readonly orders: Order[] = [];
  readonly pulls: FakePull[] = [];
  /** What someone waited for in vain. */
  readonly letDowns: string[] = [];
  /** Each different reply of a web server, after the path that was asked for. */
  readonly replies = new Set<string>();
  /** What was posted to the inbox's webhook. */
  readonly posts: string[] = [];
}
