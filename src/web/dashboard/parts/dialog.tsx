import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { IconButton } from './icon.tsx';
import { dialog } from './screen.ts';

export function Dialog({ title, children }: { title: string; children: ComponentChildren }) {
  const element = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const shown = element.current;
    shown?.showModal();
    // Closing, unlike removing, gives the focus back to the button that opened it.
    return () => shown?.close();
  }, []);
  return (
    <dialog ref={element} aria-label={title} onCancel={closeDialog}>
      <header>
        <h2>{title}</h2>
        <IconButton icon="close" label="Close" onClick={closeDialog} />
      </header>
      {children}
    </dialog>
  );
}

export function closeDialog(): void {
  dialog.value = undefined;
}
