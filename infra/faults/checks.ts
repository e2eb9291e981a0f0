import { ticketKeys } from './director.ts';
import { leaks } from './leaks.ts';
import type { Order } from './notes.ts';
import type { Stage } from './stage.ts';

/** Each gives what is wrong, in a line apiece. */
const checks = {
  'No acknowledged message is lost': lostMessages,
  'No acknowledged answer or approval is lost': lostDecisions,
  'No stored edit is lost': lostEdits,
  'No command ran twice, or against a decision': strayCommands,
  'Each hire, ticket and merge happened once': strayWork,
  'Each pull request got one review': strayReviews,
  'No budget was passed': overspending,
  'Nothing is stuck or has failed': stuckWork,
  'No secret was shown or stored in the clear': leaks,
} satisfies Record<string, (stage: Stage) => Promise<string[]> | string[]>;

export type Problems = Record<keyof typeof checks, string[]>;

export async function judge(stage: Stage): Promise<Problems> {
  const found: Record<string, string[]> = {};
  for (const [promise, check] of Object.entries(checks)) found[promise] = await check(stage);
  return found as Problems;
}

/** Each call that a model made, with its result and the request that it led to. */
const calls = `(
  select reply.conversation_id, part ->> 'name' as tool, part -> 'input' as input, requests.id as request_id,
    requests.status as decision, result.body ->> 'status' as status, result.body ->> 'text' as text
  from entries as reply
  cross join json_array_elements(reply.body -> 'parts') as part
  left join entries as result on result.conversation_id = reply.conversation_id and result.kind = 'result'
    and result.body ->> 'callId' = part ->> 'id'
  left join requests on requests.turn_id = reply.turn_id and call_id = part ->> 'id'
  where reply.kind = 'reply' and part ->> 'name' is not null
) as calls`;

async function lostMessages({ deployment: { query }, notes }: Stage): Promise<string[]> {
  const answered = `
    select from entries as message join entries as reply using (conversation_id)
    where message.id = $1 and reply.kind = 'reply' and strpos(reply.body::text, $2) > 0`;
  const lost = [];
  for (const { task, messageId } of notes.messages) {
    if ((await query(answered, messageId, `${task} is done.`)).length === 0) lost.push(`${task} was never answered`);
  }
  return lost;
}

async function lostDecisions({ deployment: { query }, notes }: Stage): Promise<string[]> {
  const rows = await query<{ request_id: string; decision: string; status: string; text: string }>(
    `select request_id, decision, status, text from ${calls} where request_id is not null`,
  );
  const callOf = new Map(rows.map((row) => [row.request_id, row]));
  const results = { granted: ['ok', 'interrupted'], rejected: ['denied'] };
  const lost = [
    ...notes.answers.filter(({ requestId, answer }) => callOf.get(requestId)?.text !== answer),
    ...notes.decisions.filter(({ requestId, status }) => {
      const call = callOf.get(requestId);
      return call?.decision !== status || !results[status].includes(call.status);
    }),
  ];
  return lost.map((given) => `${JSON.stringify(given)} led to ${JSON.stringify(callOf.get(given.requestId))}`);
}

async function lostEdits({ deployment: { query }, api }: Stage): Promise<string[]> {
  const edited = await query<{ spaceId: string; paths: string[] }>(`
    select space_id as "spaceId", array_agg(input ->> 'path') as paths
    from ${calls} join conversations on conversations.id = conversation_id join spaces on spaces.id = space_id
    where tool = 'write_file' and status = 'ok' and run_id is null group by space_id`);
  const lost = [];
  for (const { spaceId, paths } of edited) {
    const { patch } = await api.space.patch.query({ spaceId });
    lost.push(...paths.filter((path) => !patch.includes(`+++ b/${path}`)).map((path) => `${path} is missing`));
  }
  return lost;
}

async function strayCommands({ deployment: { query }, notes }: Stage): Promise<string[]> {
  const rows = await query<{ task: string; status: string }>(
    `select substring(input::text from '/ran/([\\w-]+)') as task, status from ${calls} where tool = 'shell'`,
  );
  const statusOf = new Map(rows.map(({ task, status }) => [task, status]));
  const allowedRuns: Record<string, number[]> = { ok: [1], interrupted: [0, 1], denied: [0] };
  return [...new Set([...statusOf.keys(), ...notes.commands])].flatMap((task) => {
    const [runs, status = 'missing'] = [notes.commands.filter((ran) => ran === task).length, statusOf.get(task)];
    return allowedRuns[status]?.includes(runs) ? [] : `${task} ran ${runs} times, and its result is ${status}`;
  });
}

async function strayWork({ deployment: { query }, notes, project }: Stage): Promise<string[]> {
  async function strayIn({ name, runId, branch }: Order): Promise<string[]> {
    const hires = await query('select from agents where strpos(instructions, $1) > 0', `Work on ${name}.`);
    const tickets = await query('select from tickets where title like $1', `${name}-_`);
    const attempts = await query('select from step_attempts where run_id = $1', runId);
    const commits = (await project.git('log', '--format=%s', `main..${branch}`).catch(() => '')).split('\n');
    const counts: [what: string, found: number, wanted: number][] = [
      ['hires', hires.length, 1],
      ['tickets', tickets.length, ticketKeys.length],
      // One more for the synthesis.
      ['attempts at steps', attempts.length, ticketKeys.length + 1],
      // Only the second of the two side by side needs a merge commit.
      ['merge commits', commits.filter((subject) => subject.startsWith('Merge')).length, 1],
      ...ticketKeys.map((key): [string, number, number] => {
        return [`commits of ${key}`, commits.filter((subject) => subject === `${name}-${key}`).length, 1];
      }),
    ];
    return counts
      .filter(([, found, wanted]) => found !== wanted)
      .map(([what, found]) => `${name} has ${found} ${what}`);
  }
  const stray = [];
  for (const order of notes.orders) stray.push(...(await strayIn(order)));
  return stray;
}

function strayReviews({ notes }: Stage): string[] {
  return notes.pulls
    .filter(({ reviews }) => reviews.length !== 1)
    .map(({ title, reviews }) => `${title} has ${reviews.length} reviews`);
}

/** By the model's own bill, and by Detent's ledger, which also counts the worst case of each lost request. */
async function overspending({ deployment: { query }, notes }: Stage): Promise<string[]> {
  const passed = await query<{ name: string }>(`
    select name from runs where (budget ->> 'maxTokens')::bigint < (
      select sum(input_tokens + output_tokens) from model_requests join turns on turns.id = turn_id where run_id = runs.id)`);
  return [
    ...passed.map(({ name }) => `The ledger of “${name}” is above its budget`),
    ...notes.orders.flatMap(({ name, overspent }) => (overspent > 0 ? `${name} was billed ${overspent} too many` : [])),
  ];
}

async function lines({ deployment }: Stage, query: string): Promise<string[]> {
  return (await deployment.query<{ line: string }>(query)).map(({ line }) => line);
}

/** Jobs that wait for their time, such as the expiry of a question, are not live. */
export function liveWork(stage: Stage): Promise<string[]> {
  return lines(
    stage,
    `select concat('turn ', id, ' is ', status) as line from turns where status in ('queued', 'running', 'waiting')
    union all select concat('operation ', id, ' is ', status) from operations where status in ('queued', 'running')
    union all select concat('run ', name, ' is ', status) from runs where status in ('running', 'paused')
    union all select concat('review ', title, ' has a round due') from reviews where due is not null
    union all select concat('job ', task_identifier, ' is waiting. ', last_error) from graphile_worker.jobs
      where attempts < max_attempts and locked_at is null and (attempts > 0 or run_at < now() - interval '10 seconds')`,
  );
}

async function stuckWork(stage: Stage): Promise<string[]> {
  const { notes, model, github } = stage;
  const failed = await lines(
    stage,
    `select concat('turn ', id, ' ', status, ': ', error) as line from turns where status in ('failed', 'stopped')
    union all select concat('operation ', input, ' failed: ', report) from operations where status = 'failed'
    union all select concat('run ', name, ' is ', status) from runs where status in ('failed', 'cancelled')
    union all select concat('review ', title, ': ', problem) from reviews where problem is not null
    union all select concat('a check of round ', id, ' is ', check_run) from review_rounds where check_run ->> 'status' <> 'passed'
    union all select concat('job ', task_identifier, ' failed. ', last_error) from graphile_worker.jobs
      where attempts >= max_attempts and locked_at is null`,
  );
  return [...notes.letDowns, ...(await liveWork(stage)), ...failed, ...model.refusals, ...github.refusals];
}
