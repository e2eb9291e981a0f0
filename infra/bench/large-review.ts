import { setTimeout as sleep } from 'node:timers/promises';
import { reply, type ScriptedModel } from '../../packages/testkit/src/index.ts';
import { adminLogin, type Server, signIn } from '../../tests/support/api.ts';
import { measureScreen, type ScreenSamples } from '../../tests/support/review-screen.ts';
import { finds, reviewBranch, scriptReviewers } from '../../tests/support/reviews.ts';
import { foundTeam } from '../../tests/support/team.ts';
import { launch } from './contenders/detent.ts';
import { percentile } from './growth/figures.ts';
import { supervise } from './round.ts';

const fileCount = 3000;
const changedLines = 100_000;
const findingCount = 20;
const opensPerRound = 5;
const targetMs = 2000;

/** Gives the report. `command` is the production build's `detent.js`. */
export function largeReview(command: string, repeat: number): Promise<string> {
  return supervise('The large review', async (setup) =>
    measure({ url: await launch(command, setup), fetch }, setup.model, repeat),
  );
}

async function measure(server: Server, model: ScriptedModel, repeat: number): Promise<string> {
  console.error('Reviewing the large change');
  const admin = await signIn(server, adminLogin);
  const team = await foundTeam(server, admin, { model });
  const faults = Array.from({ length: findingCount }, (_, at) => {
    const file = pathOf((at * fileCount) / findingCount);
    return finds({ priority: 'P2', title: `${file} rounds twice`, anchor: { file, startLine: 8, endLine: 8 } });
  });
  scriptReviewers(team, { correctness: [reply(...faults)] });
  const review = await reviewBranch(team, filesWith('round'), await team.repository(filesWith('floor')));
  const openedAt = performance.now();
  while (!(await review.get()).verdict) await sleep(1000);

  const startMs = (model.requests[0]?.receivedAt ?? Number.NaN) - openedAt;

  console.error('Opening and scrolling it');
  const url = `${server.url}/w/${team.workspaceId}/spaces/${review.spaceId}`;
  return report(await measureScreen(url, admin.cookie, opensPerRound * repeat), startMs);
}

function pathOf(file: number): string {
  return `src/area-${String(Math.floor(file / 50)).padStart(2, '0')}/prices-${String(file).padStart(4, '0')}.ts`;
}

/** Each line that names `rounding` is one deletion and one addition. */
function filesWith(rounding: string): Record<string, string> {
  const linesBefore = (file: number): number => Math.floor((file * changedLines) / 2 / fileCount);
  const files = Array.from({ length: fileCount }, (_, file) => {
    const lines = Array.from(
      { length: linesBefore(file + 1) - linesBefore(file) },
      (_, line) => `  item${line}: Math.${rounding}(rateOf('region-${file}', ${line}) * amount),`,
    );
    const head = "import { rateOf } from '../rates.ts';\n\nexport const prices = (amount: number) => ({";
    return [pathOf(file), `${head}\n${lines.join('\n')}\n});\n`];
  });
  return Object.fromEntries(files);
}

function report({ opens, reopens, reading, dragging }: ScreenSamples, startMs: number): string {
  const verdict = (samples: readonly number[]): string => (percentile(samples, 0.5) < targetMs ? 'met' : 'missed');
  const row = (figure: string, samples: readonly number[]): string =>
    `| ${figure} | ${[0.5, 0.95, 1].map((share) => `${percentile(samples, share).toFixed(0)} ms`).join(' | ')} |`;
  return [
    `\nA review of ${fileCount.toLocaleString('en')} files and ${changedLines.toLocaleString('en')} changed lines:\n`,
    '| Figure | Median | 95th percentile | Worst |',
    '| --- | --- | --- | --- |',
    row('to the first visible diff, with an empty cache', opens),
    row('the same, with the scripts cached', reopens),
    row('a frame, scrolling', reading),
    row('a frame, dragging through all of it', dragging),
    `\nIts first model request came ${(startMs / 1000).toFixed(1)} s after it was opened.`,
    `\nThe target of ${targetMs / 1000} s to the first diff is ${verdict(opens)} with an empty cache, and ${verdict(reopens)} otherwise.`,
  ].join('\n');
}
