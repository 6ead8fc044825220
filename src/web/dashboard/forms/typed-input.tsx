import type { InputHTMLAttributes } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';

const PAUSE_MILLISECONDS = 200;

type Props = Omit<InputHTMLAttributes<HTMLInputElement>, 'value' | 'list'> & {
  readonly value: string;
  readonly list?: string | undefined;
  readonly onText: (text: string) => void;
};

/** Reports its text at each pause in the typing, and shows just what was typed until the typist leaves. */
export function TypedInput({ value, onText, ...attributes }: Props) {
  const [typing, setTyping] = useState<{ text: string; isReported: boolean }>();
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);
  const latest = useRef(onText);
  latest.current = onText;
  const report = (input: HTMLInputElement) => {
    clearTimeout(timer.current);
    timer.current = undefined;
    setTyping({ text: input.value, isReported: true });
    if (!input.validity.badInput) latest.current(input.value);
  };
  // An undo must show even in the field that has the focus.
  useEffect(() => setTyping((now) => (now?.isReported && !isTypedAs(now.text, value) ? undefined : now)), [value]);
  useEffect(() => () => clearTimeout(timer.current), []);
  return (
    <input
      {...(attributes as object)}
      autocomplete="off"
      value={typing?.text ?? value}
      onInput={({ currentTarget }) => {
        setTyping({ text: currentTarget.value, isReported: false });
        clearTimeout(timer.current);
        timer.current = setTimeout(() => report(currentTarget), PAUSE_MILLISECONDS);
      }}
      onChange={({ currentTarget }) => timer.current !== undefined && report(currentTarget)}
      onBlur={(event) => {
        const { currentTarget } = event;

        if (timer.current !== undefined) report(currentTarget);
        setTyping(undefined);
        attributes.onBlur?.(event);
      }}
    />
  );
}

const isTypedAs = (typed: string, value: string) =>
  [value, ''].includes(typed.trim()) || Number(typed) === Number(value);
