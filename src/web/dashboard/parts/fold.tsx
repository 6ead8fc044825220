import type { ComponentChildren } from 'preact';
import { useRef, useState } from 'preact/hooks';

/** Whether something is open. It opens each time that it is called for, and closes only by hand. */
export function useOpen(isCalledFor: boolean, startsOpen = false): [boolean, (isOpen: boolean) => void] {
  const [isOpen, setOpen] = useState(startsOpen);
  const wasCalledFor = useRef(false);
  const opensNow = isCalledFor && !wasCalledFor.current;
  wasCalledFor.current = isCalledFor;
  if (opensNow) setOpen(true);
  return [isOpen || opensNow, setOpen];
}

interface FoldProps {
  readonly title: string;
  /** Stands beside the title while it is closed. */
  readonly note?: string;
  readonly isCalledFor?: boolean;
  readonly children: ComponentChildren;
}

/** What is inside is not made until it is opened. */
export function Fold({ title, note, isCalledFor = false, children }: FoldProps) {
  const [isOpen, setOpen] = useOpen(isCalledFor);
  return (
    <details class="fold" open={isOpen} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        {title} {note && !isOpen && <small>{note}</small>}
      </summary>
      {isOpen && <div>{children}</div>}
    </details>
  );
}
