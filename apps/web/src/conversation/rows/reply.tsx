import { Scissors } from 'lucide-react';
import type { ReactNode } from 'react';
import { Markdown } from '~/markdown/markdown.tsx';
import { Line } from './line.tsx';
import { Threaded } from './threaded.tsx';

/** `answer` is the id of a final reply, which can be copied and can have a thread. */
export function ReplyRow({ text, answer, cutOff }: { text: string; answer?: string; cutOff?: boolean }): ReactNode {
  return (
    <Threaded messageId={answer} text={text} copyLabel="Copy answer">
      <Markdown text={text} />
      {cutOff && <Line icon={Scissors}>Cut off at the model’s output limit</Line>}
    </Threaded>
  );
}
