import { useMutation } from '@tanstack/react-query';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from './button.tsx';
import { download } from './download.ts';

type Format = 'csv' | 'json';

interface ExportProps {
  readonly load: (format: Format) => Promise<{ fileName: string; content: string }>;
  readonly hint: string;
  readonly whyNot: string | false;
}

export function ExportButtons(props: ExportProps): ReactNode {
  return (
    <div className="flex gap-2">
      <ExportButton format="csv" {...props} />
      <ExportButton format="json" {...props} />
    </div>
  );
}

function ExportButton({ format, load, ...button }: ExportProps & { format: Format }): ReactNode {
  const save = useMutation({
    mutationFn: () => load(format),
    onSuccess: ({ fileName, content }) => download(fileName, content),
  });
  const name = format.toUpperCase();
  return (
    <Button
      size="sm"
      icon={Download}
      aria-label={`Export ${name}`}
      busy={save.isPending}
      onClick={() => save.mutate()}
      {...button}
    >
      {name}
    </Button>
  );
}
