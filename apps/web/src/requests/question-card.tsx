import { useMutation } from '@tanstack/react-query';
import { MessageCircleQuestion } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTRPC } from '~/client/trpc.ts';
import { Markdown } from '~/markdown/markdown.tsx';
import { Button } from '~/ui/button.tsx';
import { Input } from '~/ui/field.tsx';
import { type CardProps, RequestFrame } from './request-frame.tsx';

export function QuestionCard({ request, ask }: CardProps<'question'>): ReactNode {
  const [text, setText] = useState('');
  const answer = useMutation(useTRPC().question.answer.mutationOptions());
  const sent = answer.isPending || answer.isSuccess ? answer.variables.answer : undefined;
  const whyNot = request.cannotAnswer ?? (sent !== undefined && 'Your answer is on its way.');
  const options = [...new Set(ask.options)];

  const form = (
    <form
      className="flex gap-2"
      onSubmit={(event) => {
        event.preventDefault();
        answer.mutate({ questionId: request.id, answer: text });
      }}
    >
      <Input
        aria-label="Your answer"
        placeholder={options.length > 0 ? 'Or answer in your own words' : 'Your answer'}
        className="h-8"
        disabled={Boolean(request.cannotAnswer)}
        value={text}
        onChange={(event) => setText(event.target.value)}
      />
      <Button
        type="submit"
        variant="primary"
        busy={sent === text}
        whyNot={whyNot || (!text.trim() && 'Write an answer first.')}
      >
        Answer
      </Button>
    </form>
  );

  return (
    <RequestFrame
      request={request}
      icon={MessageCircleQuestion}
      title={`${request.agentName} has a question`}
      answer={form}
    >
      <Markdown text={ask.question} />
      {options.length > 0 && (
        <div className="flex flex-wrap gap-2">
          {options.map((option) => (
            <Button
              key={option}
              className="wrap-anywhere h-auto min-h-8 max-w-full whitespace-normal py-1 text-left"
              busy={sent === option}
              whyNot={whyNot}
              onClick={() => answer.mutate({ questionId: request.id, answer: option })}
            >
              {option}
            </Button>
          ))}
        </div>
      )}
    </RequestFrame>
  );
}
