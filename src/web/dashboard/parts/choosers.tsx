// The controls that choose: a card, a tick and a menu.
import type { ComponentChildren } from 'preact';
import { useId } from 'preact/hooks';
import { type Choice, titleOf } from './titles.ts';

interface OptionProps {
  readonly title: string;
  /** Makes it one of a group, of which only one is chosen. */
  readonly group?: string;
  readonly isOn: boolean;
  readonly onChange: (isOn: boolean) => void;
  /** What is said under its title. */
  readonly children: ComponentChildren;
}

/** A card to tick or to pick. They go in an element of the class `options`. */
export function Option({ title, group, isOn, onChange, children }: OptionProps) {
  const control: object = { type: group ? 'radio' : 'checkbox', name: group, 'aria-label': title };
  return (
    <label class="option">
      <input {...control} checked={isOn} onChange={({ currentTarget }) => onChange(currentTarget.checked)} />
      <b>{title}</b> <small>{children}</small>
    </label>
  );
}

interface TickProps {
  readonly label: string;
  readonly isOn: boolean;
  readonly onChange: (isOn: boolean) => void;
  readonly attributes?: object;
}

export function Tick({ label, isOn, onChange, attributes }: TickProps) {
  return (
    <label class="tick wide">
      <input
        {...attributes}
        type="checkbox"
        checked={isOn}
        onChange={({ currentTarget }) => onChange(currentTarget.checked)}
      />
      {label}
    </label>
  );
}

interface SelectProps {
  readonly label: string;
  readonly value: string;
  readonly choices: readonly Choice[];
  readonly onChange: (value: string) => void;
}

/** A menu with its label. A value that is none of the choices is shown as one more. */
export function Select({ label, value, choices, onChange }: SelectProps) {
  const id = useId();
  const isKnown = choices.some(([each]) => String(each) === value);
  return (
    <div>
      <label for={id}>{label}</label>
      <select id={id} value={value} onChange={({ currentTarget }) => onChange(currentTarget.value)}>
        {(isKnown ? choices : [[value, titleOf(value)], ...choices]).map(([each, title]) => (
          <option key={each} value={String(each)}>
            {title}
          </option>
        ))}
      </select>
    </div>
  );
}
