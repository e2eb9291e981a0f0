import { setTimeout as sleep } from 'node:timers/promises';
import {
  drop,
  fail,
  gate,
  reply,
  type SeenRequest,
  type Step,
  say,
  unfinished,
} from '../../packages/testkit/src/index.ts';
import type { Dice } from './dice.ts';
import { jobsResumed, workersAtWork } from './jobs.ts';
import type { Stage } from './stage.ts';
import { until } from './wait.ts';

/** Causes a fault, and gives the milliseconds until work had resumed. */
type Strike = (stage: Stage, dice: Dice) => Promise<number>;

const stallMs = 1500;
const pollMs = 20;

/** `share` is out of 50. */
export const kinds = {
  'worker killed': { share: 17, limitSeconds: 10, strike: killWorker },
  'web server killed': { share: 6, limitSeconds: 10, strike: killWeb },
  'PostgreSQL killed': { share: 5, limitSeconds: 10, strike: killDatabase },
  'worker frozen': { share: 1, limitSeconds: 60, strike: freezeWorker },
  'model failed': { share: 8, limitSeconds: 10, strike: failModel },
  'model stalled': { share: 4, limitSeconds: 10, strike: stallModel },
  'GitHub failed': { share: 6, limitSeconds: 10, strike: failGitHub },
  'GitHub stalled': { share: 3, limitSeconds: 10, strike: stallGitHub },
} satisfies Record<string, { share: number; limitSeconds: number; strike: Strike }>;

export type Kind = keyof typeof kinds;

/** Each kind gets its share, so fewer than 25 faults freeze no worker. Killed workers make up for the rounding. */
export function deal(dice: Dice, faults: number): Kind[] {
  const shares = Object.entries(kinds).flatMap(([kind, { share }]) =>
    Array<Kind>(Math.round((faults * share) / 50)).fill(kind as Kind),
  );
  return dice.shuffle([...shares, ...Array<Kind>(faults).fill('worker killed')].slice(0, faults));
}

async function timed(work: () => Promise<unknown>): Promise<number> {
  const began = performance.now();
  await work();
  return performance.now() - began;
}

async function killWorker({ deployment }: Stage, dice: Dice): Promise<number> {
  const victim = dice.pick(await workersAtWork(deployment));
  return timed(async () => {
    if (dice.oneIn(4)) await victim.machine.replace();
    else victim.machine.signal('SIGKILL');
    await jobsResumed(deployment, [victim]);
  });
}

async function freezeWorker({ deployment }: Stage, dice: Dice): Promise<number> {
  const victim = dice.pick(await workersAtWork(deployment));
  victim.machine.signal('SIGSTOP');
  return timed(() => jobsResumed(deployment, [victim])).finally(() => victim.machine.signal('SIGCONT'));
}

async function killDatabase({ deployment }: Stage): Promise<number> {
  const victims = await workersAtWork(deployment);
  return timed(async () => {
    await deployment.crashDatabase();
    await Promise.all([jobsResumed(deployment, victims), ...deployment.webs.map(answers)]);
  });
}

/** The other one serves meanwhile, so this is the time until there are two again. */
function killWeb({ deployment }: Stage, dice: Dice): Promise<number> {
  const victim = dice.pick(deployment.webs);
  return timed(async () => {
    if (dice.oneIn(4)) await victim.replace();
    else victim.signal('SIGKILL');
    await answers(victim);
  });
}

function answers({ url }: { url: string }): Promise<unknown> {
  return until(url, async () => (await fetch(`${url}/api/health`)).ok, 100);
}

function failModel(stage: Stage, dice: Dice): Promise<number> {
  const message = `Something broke while serving ${stage.model.apiKey}`;
  const start = say('Let me');
  const limit = fail(429, { headers: { 'retry-after': '1' } });
  const failures = [
    fail(500, { message }),
    limit,
    drop(start),
    unfinished(start),
    reply(start, fail(529, { message })),
  ];
  return strikeModel(stage, dice.pick(failures));
}

/** Detent would wait three minutes for a silent stream. The connection breaks sooner, and the time counts from then. */
async function stallModel(stage: Stage): Promise<number> {
  const held = gate(drop(say('Let me')));
  void held.reached.then(() => sleep(stallMs)).then(held.open);
  return (await strikeModel(stage, held.step)) - stallMs;
}

/** Work has resumed when the same conversation asks again. */
async function strikeModel({ model }: Stage, step: Step): Promise<number> {
  let seen: SeenRequest | undefined;
  model.script((request) => {
    seen = request;
    return step;
  });
  const { system, messages, receivedAt } = await until('a model request', () => seen, pollMs);
  const isRetry = (next: SeenRequest): boolean =>
    next.receivedAt > receivedAt && next.system === system && next.messages[0]?.text === messages[0]?.text;
  return (
    (await until('a model request to be repeated', () => model.requests.find(isRetry), pollMs)).receivedAt - receivedAt
  );
}

const targets = [/^GET \/repos/, /^GET \/repos/, /^POST .*statuses/, /^POST .*reviews/, /info\/refs/];

/** Work has resumed when the request has succeeded or, if only its answer was lost, when Detent has looked. */
async function failGitHub({ github }: Stage, dice: Dice): Promise<number> {
  const [match, landed] = [dice.pick(targets), dice.oneIn(2)];
  const from = github.requests.length;
  const body = { message: `Something broke while serving ${github.account.token}` };
  github.failNext({ match, landed, body, drop: dice.oneIn(2) });
  const isTarget = ({ method, path }: { method: string; path: string }): boolean => match.test(`${method} ${path}`);
  const struck = await until(`a request like ${match}`, () => github.requests.slice(from).find(isTarget), pollMs);
  const isRepeated = (): boolean =>
    github.requests
      .slice(github.requests.indexOf(struck) + 1)
      .filter(
        ({ method, path }) => path.split('?')[0] === struck.path.split('?')[0] && (landed || method === struck.method),
      )
      .some(({ status = 500 }) => status < 500);
  return timed(() => until(`${struck.method} ${struck.path} to be repeated`, isRepeated, pollMs));
}

/** Counts from the end of the stall to GitHub's next request. */
async function stallGitHub({ github }: Stage, dice: Dice): Promise<number> {
  const { reached, release } = github.stallNext({ match: dice.pick(targets) });
  let isReached = false;
  void reached.then(() => {
    isReached = true;
  });
  await until('a request to stall', () => isReached, pollMs);
  await sleep(stallMs);
  const before = github.requests.length;
  release();
  return timed(() => until('a request after the stall', () => github.requests.length > before, pollMs));
}
