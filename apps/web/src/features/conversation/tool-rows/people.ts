import type { ProposalKind } from '@detent/plans';
import type { DetailsOf } from '@detent/tools';
import { DoorOpen, MessageCircleQuestion } from 'lucide-react';
import { modeIcons } from '~/shared/ui/mode.tsx';
import { count } from '~/shared/wording/count.ts';
import { textOf } from '../transcript/fields.ts';
import type { CallWords, ToolRows } from './tool-row.ts';

export const peopleRows = {
  ask_user: {
    icon: MessageCircleQuestion,
    verbs: ['Ask a question', 'Asking a question', 'Asked a question'],
    asked: ({ question }) => textOf(question),
    describe: ({ answered }, _input, text) => ({ answer: answered ? text : 'Nobody answered' }),
  },
  submit_plan: {
    icon: modeIcons.plan,
    verbs: ['Submit a plan', 'Submitting a plan', 'Submitted a plan'],
    describe: (details) => submitted('plan', details),
  },
  propose_orchestration: {
    icon: modeIcons.orchestrate,
    verbs: ['Submit a proposal', 'Submitting a proposal', 'Submitted a proposal'],
    describe: (details) => submitted('orchestration', details),
  },
  exit_plan_mode: {
    icon: DoorOpen,
    verbs: ['Ask to leave Plan mode', 'Asking to leave Plan mode', 'Asked to leave Plan mode'],
    describe({ status, note }) {
      if (status === 'rejected') return { verb: 'Was told to stay in Plan mode', output: note ?? undefined };
      return status === 'exited' ? { verb: 'Left Plan mode' } : {};
    },
  },
} satisfies Partial<ToolRows>;

function submitted(
  kind: ProposalKind,
  { status, id, revision, secondsLeft = 0 }: DetailsOf<'submit_plan'>,
): Partial<CallWords> {
  if (status === 'proposed') return { proposal: { kind, id, revision } };
  // A notice beside the call says what people had edited or decided.
  if (status !== 'cooldown') return {};
  const verb = `Proposed again ${count(secondsLeft, 'second')} too soon. The earlier proposal stands`;
  return { verb, shownAs: 'refused', reviseId: id };
}
