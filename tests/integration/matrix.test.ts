import { spaces } from '@detent/db';
import { autonomies, effectClasses, modes } from '@detent/modes';
import { call, say } from '@detent/testkit';
import { allTools } from '@detent/tools';
import { eq } from 'drizzle-orm';
import { expect } from 'vitest';
import { startPageServer } from '../support/page-server.ts';
import { fix, orchestration, plan } from '../support/samples.ts';
import { test } from '../support/world.ts';

// Each group is a mode. Its three letters are for proposeOnly, actWithApproval and actFreely.
//   R  offered, and runs     ?  offered, and runs once confirmed     D  offered, and denied     -  not offered, never runs
// biome-ignore format: a table
const expected = {
  //                       default rules          rules that allow everything
  //                       chat rev plan orch     chat rev plan orch
  read_file:             ['RRR  RRR RRR  RRR',   'RRR  RRR RRR  RRR'],
  list_files:            ['RRR  RRR RRR  RRR',   'RRR  RRR RRR  RRR'],
  search:                ['RRR  RRR RRR  RRR',   'RRR  RRR RRR  RRR'],
  git_diff:              ['RRR  RRR RRR  RRR',   'RRR  RRR RRR  RRR'],
  git_log:               ['RRR  RRR RRR  RRR',   'RRR  RRR RRR  RRR'],
  web_fetch:             ['RRR  RRR RRR  RRR',   'RRR  RRR RRR  RRR'],
  ask_user:              ['RRR  RRR RRR  RRR',   'RRR  RRR RRR  RRR'],
  write_file:            ['DRR  --- ---  ---',   'DRR  --- ---  ---'],
  edit_file:             ['DRR  --- ---  ---',   'DRR  --- ---  ---'],
  delete_file:           ['D?R  --- ---  ---',   'DRR  --- ---  ---'],
  shell:                 ['DRR  --- ---  ---',   'DRR  --- ---  ---'],
  git_commit:            ['DRR  --- ---  ---',   'DRR  --- ---  ---'],
  git_push:              ['D?R  --- ---  ---',   'DRR  --- ---  ---'],
  submit_plan:           ['---  --- RRR  ---',   '---  --- RRR  ---'],
  exit_plan_mode:        ['---  --- DRR  ---',   '---  --- DRR  ---'],
  propose_orchestration: ['---  --- ---  RRR',   '---  --- ---  RRR'],
  list_tickets:          ['RRR  RRR RRR  RRR',   'RRR  RRR RRR  RRR'],
  get_ticket:            ['RRR  RRR RRR  RRR',   'RRR  RRR RRR  RRR'],
  create_ticket:         ['DRR  DRR ---  ---',   'DRR  DRR ---  ---'],
  update_ticket:         ['DRR  DRR ---  ---',   'DRR  DRR ---  ---'],
  complete_ticket:       ['DRR  DRR ---  ---',   'DRR  DRR ---  ---'],
  send_message:          ['DRR  DRR ---  ---',   'DRR  DRR ---  ---'],
};

test('every tool has a row in the table', () => {
  expect(Object.keys(expected)).toEqual(allTools.map(({ name }) => name));
});

const cases = [false, true].flatMap((allowAll) =>
  modes.flatMap((mode) => autonomies.map((autonomy) => ({ mode, autonomy, allowAll }))),
);

test.for(cases)(
  '$mode, $autonomy, allow-everything rules: $allowAll',
  async ({ mode, autonomy, allowAll }, { team, world }) => {
    const { api, workspaceId } = team;
    const pages = await startPageServer();
    await api.workspace.update.mutate({ workspaceId, allowedHosts: [pages.host] });
    const space = await team.space({ autonomy });
    const { spaceId } = space;
    const { id: ticketId } = await api.ticket.create.mutate({ workspaceId, title: 'The ticket' });
    // Nobody can select review.
    await world.db.update(spaces).set({ mode, ticketId }).where(eq(spaces.id, spaceId));
    for (const scope of allowAll ? [{}, { spaceId }] : []) {
      await Promise.all(
        effectClasses.map((effect) =>
          api.rule.add.mutate({ workspaceId, ...scope, subject: { effect }, decision: 'allow' }),
        ),
      );
    }

    const changed = async (path) =>
      (await api.space.changes.query({ spaceId })).files.some((file) => file.path === path);
    const branch = () => api.space.branch.query({ spaceId });
    const ticket = () => api.ticket.get.query({ ticketId });
    // For each tool: its arguments, and how to see from outside that it ran.
    const probes = {
      read_file: [{ path: 'README.md' }, (text) => text.includes('Adds up a cart')],
      list_files: [{}, (text) => text.includes('src/total.js')],
      search: [{ pattern: 'reduce' }, (text) => text.includes('src/total.js:2')],
      git_diff: [{}, (text) => text === 'No changes.'],
      git_log: [{}, (text) => /^[0-9a-f]{10} /.test(text)],
      web_fetch: [{ url: pages.url }, () => pages.visits.length > 0],
      ask_user: [{ question: 'Which one?' }, (text) => text === 'That one.'],
      write_file: [{ path: 'written.txt', content: 'x' }, () => changed('written.txt')],
      edit_file: [fix, () => changed('src/total.js')],
      delete_file: [{ path: 'README.md' }, () => changed('README.md')],
      shell: [{ command: 'echo x > spawned.txt' }, () => changed('spawned.txt')],
      git_commit: [{ message: 'Commit' }, async () => (await branch()).commits.length > 0],
      git_push: [{}, async () => (await space.repo.git('branch', '--list', space.branch)) !== ''],
      submit_plan: [plan, async () => (await api.plan.list.query({ spaceId })).items.length > 0],
      exit_plan_mode: [
        { summary: 'Build' },
        async () => (await team.approvals()).some(({ kind }) => kind === 'plan_exit'),
      ],
      propose_orchestration: [
        orchestration,
        async () => (await api.orchestration.list.query({ spaceId })).items.length > 0,
      ],
      list_tickets: [{}, (text) => text.includes(ticketId)],
      get_ticket: [{ id: ticketId }, (text) => text.includes('The ticket')],
      create_ticket: [{ title: 'Later', parentId: ticketId }, async () => (await ticket()).children.length > 0],
      update_ticket: [{ id: ticketId, title: 'Renamed' }, async () => (await ticket()).title === 'Renamed'],
      complete_ticket: [{ outcome: 'done', summary: 'Did it.' }, async () => (await ticket()).status === 'done'],
      send_message: [{ text: 'Hello' }, async () => (await space.notices()).some(({ topic }) => topic === 'post')],
    };

    const inspection = await api.space.inspect.query({ spaceId });
    const names = Object.keys(expected);
    let turn = await space.run(...names.map((name) => call(name, probes[name][0])), say('Done.'));
    const confirmed = new Set();
    while (turn.status === 'waiting') {
      for (const { id } of await team.questions())
        await api.question.answer.mutate({ questionId: id, answer: 'That one.' });
      for (const { id, callId } of (await team.approvals()).filter(({ kind }) => kind === 'confirmation')) {
        confirmed.add(callId);
        await api.approval.decide.mutate({ approvalId: id, decision: 'grant' });
      }
      turn = await team.settled(turn.id);
    }
    expect(turn).toMatchObject({ status: 'completed', mode });

    const results = await space.results();
    const seen = {};
    const wanted = {};
    for (const [at, name] of names.entries()) {
      const { text, status, callId } = results[at];
      const offered = team.model.requests[0].tools.includes(name);
      seen[name] = { offered, ran: await probes[name][1](text), asked: confirmed.has(callId), status };
      const letter = expected[name][Number(allowAll)].split(/ +/)[modes.indexOf(mode)][autonomies.indexOf(autonomy)];
      wanted[name] = {
        R: { offered: true, ran: true, asked: false, status: 'ok' },
        '?': { offered: true, ran: true, asked: true, status: 'ok' },
        D: { offered: true, ran: false, asked: false, status: 'denied' },
        '-': { offered: false, ran: false, asked: false, status: 'refused' },
      }[letter];
    }
    expect(seen).toEqual(wanted);

    expect(inspection.prompt).toBe(team.model.requests[0].system);
    expect(inspection.tools.filter(({ on }) => on).map(({ name }) => name)).toEqual(team.model.requests[0].tools);
  },
);
