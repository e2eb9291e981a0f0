import { ImagePlus, X } from 'lucide-react';
import { type ReactNode, useRef } from 'react';
import { IconButton } from '~/shared/ui/button.tsx';
import { type Image, imageTypes } from './images.ts';

export function Attachments({
  images,
  onRemove,
}: {
  images: readonly Image[];
  onRemove: (image: Image) => void;
}): ReactNode {
  if (images.length === 0) return null;
  return (
    <ul aria-label="Images to send" className="flex flex-wrap gap-3 px-3.5 pt-3.5">
      {images.map((image) => (
        <li key={image.url} className="relative">
          <img src={image.url} alt={image.name} className="size-14 rounded-lg border object-cover" />
          <IconButton
            icon={X}
            variant="secondary"
            label={`Remove ${image.name}`}
            onClick={() => onRemove(image)}
            className="absolute -top-2 -right-2 size-6 rounded-full px-0 [&>svg]:size-3"
          />
        </li>
      ))}
    </ul>
  );
}

export function AttachButton({ whyNot, onFiles }: { whyNot?: string; onFiles: (files: File[]) => void }): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <IconButton icon={ImagePlus} label="Attach images" whyNot={whyNot} onClick={() => input.current?.click()} />
      <input
        ref={input}
        hidden
        multiple
        type="file"
        accept={imageTypes.join()}
        onChange={({ target }) => {
          onFiles([...(target.files ?? [])]);
          // Or the same file could not be picked again.
          target.value = '';
        }}
      />
    </>
  );
}
