import type { FindingView, ReviewView } from '@detent/core/reviews';
import { axisLabels, isStanding, outcomeLabels, type VerdictOutcome } from '@detent/verdicts';
import { describeUsage } from '../run/report.ts';
import type { Terminal } from '../run/terminal.ts';

type Round = NonNullable<ReviewView['round']>;

/** What `--json` prints. */
export interface Report
  extends Pick<ReviewView, 'spaceId' | 'axes' | 'awaitsChecks' | 'githubProblem'>,
    Pick<Round, 'summary' | 'exempt'> {
  readonly outcome: VerdictOutcome;
  readonly verdict: NonNullable<ReviewView['verdict']>;
  readonly findings: Omit<FindingView, 'cannot'>[];
  /** Ctrl-C ended the round early. */
  readonly stopped: boolean;
  readonly usage: Round['spent'];
  /** The review in a browser. */
  readonly url: string;
}

/** A verdict on an earlier commit is no answer, so that is an error. */
export function reportOn(origin: string, review: ReviewView, stopped: boolean): Report {
  const { workspaceId, spaceId, axes, awaitsChecks, githubProblem, problem, state, verdict, round } = review;
  const url = `${origin}/w/${workspaceId}/spaces/${spaceId}`;
  if (problem) throw new Error(`The review could not start. ${problem}`);
  if (!verdict || verdict.stale || !round) {
    const why = state === 'open' ? 'The change has moved on.' : `The pull request is ${state}.`;
    throw new Error(`${why} Its last commit has no verdict. Run the review again at ${url}`);
  }
  const findings = review.findings.map(({ cannot: _, ...finding }) => finding);
  const { summary, exempt, spent: usage } = round;
  const { outcome } = verdict;
  return {
    outcome,
    verdict,
    findings,
    axes,
    awaitsChecks,
    stopped,
    summary,
    exempt,
    usage,
    githubProblem,
    spaceId,
    url,
  };
}

/** The verdict comes last, where it is still on the screen. */
export function printReport(terminal: Terminal, report: Report, isServing: boolean): void {
  const { outcome, verdict, findings, axes, summary, exempt, usage, githubProblem, url } = report;
  const paragraphs = [
    ...findings.filter(isStanding).map(findingLines),
    summary ? ['Summary', indented(summary)] : [],
    axes.map(({ name, state, gated }) => `${axisLabels[name].padEnd(13)}${state}${gated ? '' : ' (not gated)'}`),
    [
      `${outcomeLabels[outcome]}, for ${verdict.headSha.slice(0, 7)}. ${verdict.rule}`,
      ...verdict.reasons.map(({ text }) => `  - ${oneLine(text)}`),
      ...verdict.warnings.map((text) => `  ! ${oneLine(text)}`),
    ],
  ];
  terminal.write(`\n${paragraphs.flatMap((lines) => lines.join('\n') || []).join('\n\n')}\n\n`);

  if (report.stopped) terminal.note('Stopped. The verdict rests on the evidence so far.');
  if (report.awaitsChecks)
    terminal.note('CI is still running, so the verdict may change. Run this again once it has ended.');
  if (githubProblem) terminal.note(`GitHub has not been told. ${githubProblem}`);
  if (exempt.length > 0)
    terminal.quiet(`Lock, generated, binary or ignored files that were not read: ${exempt.length}`);
  terminal.quiet(`${describeUsage(usage)}. To see it all, ${isServing ? '' : 'run “detent start” and '}open ${url}`);
}

function findingLines({
  priority,
  title,
  body,
  anchor,
  confidence,
  status,
  disputed,
  awaitsOperator,
  duplicates,
}: Report['findings'][number]): string[] {
  const facts = [
    anchor && `${anchor.file}:${anchor.startLine}`,
    `confidence ${confidence}`,
    status === 'consensusReady' && 'confirmed',
    disputed && (awaitsOperator ? 'disputed, which waits for an operator' : 'disputed'),
  ];
  return [
    `${priority}  ${oneLine(title)}`,
    indented(oneLine(facts.filter(Boolean).join(', '))),
    ...(body ? [indented(body)] : []),
    ...duplicates.map((other) => {
      const place = other.anchor ? ` at ${other.anchor.file}:${other.anchor.startLine}` : '';
      return indented(`${oneLine(`Also reported${place}: ${other.title}`)}\n${other.body}`.trimEnd());
    }),
  ];
}

// A model's text never starts a line, where it could pass for the verdict.
const oneLine = (text: string): string => text.replace(/\s+/g, ' ');
const indented = (text: string): string => text.replace(/^(?=.)/gm, '    ');
