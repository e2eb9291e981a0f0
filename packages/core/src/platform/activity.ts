import { channel } from 'node:diagnostics_channel';

/** What is logged at `info` and counted in the metrics. Its fields are our own words and numbers, never people's. */
export type Activity =
  | { readonly event: 'procedure'; readonly procedure: string; readonly outcome: string; readonly ms: number }
  | { readonly event: 'job'; readonly job: string; readonly outcome: 'ok' | 'failed'; readonly ms: number }
  | { readonly event: 'turn'; readonly mode: string; readonly outcome: string; readonly ms: number }
  | { readonly event: 'call'; readonly tool: string; readonly outcome: string; readonly ms: number }
  | {
      readonly event: 'modelRequest';
      readonly provider: string;
      readonly outcome: string;
      readonly ms: number;
      readonly inputTokens: number;
      readonly outputTokens: number;
    };

/** An activity, or news that a warning or an error was logged. */
export type Observation = Activity | { readonly event: 'problem'; readonly level: 'warn' | 'error' };

/** With no subscriber, publishing is free. */
const observations = channel('detent');

const messages: Record<Activity['event'], string> = {
  procedure: 'A procedure was answered',
  job: 'A job ended',
  turn: 'A turn ended',
  call: 'A call ended',
  modelRequest: 'A model request ended',
};

interface Log {
  info(fields: object, message: string): void;
  debug(fields: object, message: string): void;
}

/** The ids come from the logger's bindings. */
export function reportActivity(log: Log, activity: Activity, level: keyof Log = 'info'): void {
  log[level]({ ...activity, ms: Math.round(activity.ms) }, messages[activity.event]);
  tellObservers(activity);
}

export function tellObservers(observation: Observation): void {
  observations.publish(observation);
}

export function observe(listener: (observation: Observation) => void): void {
  observations.subscribe((observation) => listener(observation as Observation));
}
