import type { InputHTMLAttributes } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';

const PAUSE_MILLISECONDS = 200;

type Props = Omit<InputHTMLAttributes<HTMLInputElement>, 'value' | 'list'> & {
  readonly value: string;
  readonly list?: string | undefined;
  /** Is told the text at each pause in the typing, unless it is empty. */
  readonly onText?: ((text: string) => void) | undefined;
  /** Is told the last text, even an empty one, on Enter or when the typist leaves. */
  readonly onDone?: (text: string) => void;
};

interface Typing {
  readonly text: string;
  /** The value that it stands over. It is undefined until the text that was just reported has come back as one. */
  over: string | undefined;
}

/** Shows just what was typed until the typist leaves, whatever becomes of the value meanwhile. */
export function TypedInput({ value, onText, onDone, ...attributes }: Props) {
  const typing = useRef<Typing>(undefined);
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);
  const [, setDrawing] = useState({});
  const redraw = () => setDrawing({});
  const latest = useRef(onText);
  latest.current = onText;

  const stopWaiting = () => {
    clearTimeout(timer.current);
    timer.current = undefined;
  };
  const report = () => {
    stopWaiting();
    const text = typing.current?.text.trim();
    if (!typing.current || !text) return;
    typing.current.over = undefined;
    latest.current?.(text);
    redraw();
  };
  const finish = () => {
    if (!typing.current) return;
    const text = typing.current.text.trim();
    if (timer.current !== undefined) report();
    typing.current = undefined;
    onDone?.(text);
    redraw();
  };

  if (typing.current) typing.current.over ??= value;
  // The value has changed by some other hand, as by an undo, which must show even in the field that has the focus.
  if (typing.current && typing.current.over !== value) {
    typing.current = undefined;
    stopWaiting();
  }
  useEffect(() => stopWaiting, []);
  return (
    <input
      {...(attributes as object)}
      autocomplete="off"
      value={typing.current?.text ?? value}
      onInput={({ currentTarget }) => {
        typing.current = { text: currentTarget.value, over: value };
        stopWaiting();
        timer.current = setTimeout(report, PAUSE_MILLISECONDS);
        redraw();
      }}
      onKeyDown={({ key }) => key === 'Enter' && finish()}
      onBlur={finish}
    />
  );
}
