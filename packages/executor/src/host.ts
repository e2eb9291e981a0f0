import type { Services } from '@detent/core/platform';
import type { Sandbox } from '@detent/sandbox';

export interface Host extends Services {
  readonly sandbox: Sandbox;
  readonly workerKey: number;
}
