import { MessageCircleQuestion } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTRPCClient } from '~/shared/client/trpc.ts';
import { Markdown } from '~/shared/markdown/markdown.tsx';
import { AnswerButton, AnswerForm, useAnswerForm } from './answer-form.tsx';
import { type CardProps, RequestFrame } from './request-frame.tsx';

export function QuestionCard({ request, ask }: CardProps<'question'>): ReactNode {
  const client = useTRPCClient();
  const options = new Map([...new Set(ask.options)].map((option, at) => [`option ${at}`, option]));
  const form = useAnswerForm(request, (text, intent) =>
    client.question.answer.mutate({ questionId: request.id, answer: options.get(intent) ?? text }),
  );

  const answer = (
    <AnswerForm
      request={request}
      form={form}
      label="Your answer"
      placeholder={options.size > 0 ? 'Or answer in your own words' : 'Your answer'}
      sendsOnEnter
      className="flex gap-2"
    >
      <AnswerButton
        request={request}
        form={form}
        intent="submit"
        type="submit"
        variant="primary"
        whyNot={!form.values.text.trim() && 'Write an answer first.'}
      >
        Answer
      </AnswerButton>
    </AnswerForm>
  );

  return (
    <RequestFrame
      request={request}
      icon={MessageCircleQuestion}
      title={`${request.agentName} has a question`}
      answer={answer}
    >
      <Markdown text={ask.question} />
      {options.size > 0 && (
        <div className="flex flex-wrap gap-2">
          {[...options].map(([intent, option]) => (
            <AnswerButton
              key={intent}
              request={request}
              form={form}
              intent={intent}
              className="wrap-anywhere h-auto min-h-8 max-w-full whitespace-normal py-1 text-left"
            >
              {option}
            </AnswerButton>
          ))}
        </div>
      )}
    </RequestFrame>
  );
}
