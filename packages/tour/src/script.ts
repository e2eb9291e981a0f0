import type { Utterance } from '@detent/transcript';
import { type Move, type Scene, say } from './scene.ts';
import { buildHere, doTicket, fix, synthesize } from './scenes/build.ts';
import { orchestrate, plan } from './scenes/propose.ts';
import { checkFindings, reviewCorrectness, reviewQuietly } from './scenes/review.ts';

/** What the tour's guide sends. The script also knows other words for the same. */
export const cues = {
  plan: 'Let customers use gift codes at checkout.',
  orchestrate: 'Put a team on printing receipts, with tests and a guide.',
} as const;

interface Request {
  readonly system: string;
  readonly tools: readonly { readonly name: string }[];
  readonly dialogue: readonly Utterance[];
}

interface Part {
  readonly cue: RegExp;
  /** A tool of the mode that it plays in. */
  readonly needs: string;
  play(said: string, system: string): Scene;
}

const ticketIn = (system: string): string => system.split('# Your ticket: ')[1] ?? '';

/** The first that fits is played. Those that begin with [Detent] answer the briefs of runs and reviews. */
const parts: readonly Part[] = [
  {
    cue: /^\[Detent] (You are one of several agents|Your ticket is still open|Your work was not merged)/,
    needs: 'complete_ticket',
    play: (_, system) => doTicket(ticketIn(system)),
  },
  { cue: /^\[Detent] The tickets of this plan have ended/, needs: 'git_diff', play: synthesize },
  { cue: /^\[Detent] You review this change for correctness/, needs: 'read_file', play: reviewCorrectness },
  { cue: /^\[Detent] You review this change/, needs: 'git_diff', play: reviewQuietly },
  { cue: /^\[Detent] Other reviewers have reported/, needs: 'read_file', play: checkFindings },
  { cue: /^Fix what the review found:.*gift code/s, needs: 'edit_file', play: fix },
  { cue: /^Build this plan here\./, needs: 'write_file', play: buildHere },
  { cue: /^(?!\[Detent]).*gift codes.*$/i, needs: 'submit_plan', play: plan },
  { cue: /^(?!\[Detent]).*receipts.*$/i, needs: 'propose_orchestration', play: orchestrate },
];

const offScript =
  'That is off my script. I am the tour’s **scripted model**: I know a few scenes about this sample project, and nothing else. ' +
  'The guide at the top has the next one.\n\nTo ask anything you like, add a real model under **Settings → Providers**.';

/**
 * The scripted model's next reply. It remembers nothing: the scene is played again from its cue, with the results
 * that its calls really had, so any worker can go on from any point.
 */
export function nextMove({ system, tools, dialogue }: Request): Move {
  const partFor = (text: string): Part | undefined =>
    parts.find(({ cue, needs }) => tools.some(({ name }) => name === needs) && cue.test(text));
  // Detent's passing remarks, such as that a plan was approved, interrupt no scene.
  const at = dialogue.findLastIndex(
    (said) => said.from === 'user' && (!said.text.startsWith('[Detent]') || partFor(said.text)),
  );
  const cue = dialogue[at];
  const scene = cue?.from === 'user' ? partFor(cue.text)?.play(cue.text, system) : undefined;

  let next = scene?.next() ?? { done: true, value: offScript };
  for (const said of dialogue.slice(at + 1)) {
    if (said.from === 'user' || said.reply.cutShort) continue;
    if (next.done || !scene) return say('My script has nothing to add to that.');
    next = scene.next(said.results);
  }
  return typeof next.value === 'string' ? say(next.value) : next.value;
}
