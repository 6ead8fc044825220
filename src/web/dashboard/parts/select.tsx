import { useId } from 'preact/hooks';
import { type Choice, titleOf } from '../forms/fields.tsx';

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
