import { useId, useRef } from 'preact/hooks';
import type { ParameterValue } from '../../../scenario/read/parameters.ts';
import { isReadable } from '../keeping/work.ts';
import { IconButton } from '../parts/icon.tsx';
import { textOf, titleOf } from '../parts/titles.ts';
import { TypedInput } from '../parts/typed-input.tsx';
import { asMap } from '../text/entry.ts';
import { isMistakenParameter } from './mistakes.ts';
import { formData, parameters } from './scenario-data.ts';
import { parametersInUse, removeParameter, setParameter } from './slider-parameters.ts';
import { stopsFor, typedValue } from './slider-stops.ts';

const MOST_SLIDERS = 60;

export function Sliders() {
  const names = parametersInUse.value.slice(0, MOST_SLIDERS);
  if (names.length === 0 || !formData.value) return null;
  const own = asMap(formData.value.data.parameters);
  return (
    <section class={isReadable.value ? 'sliders' : 'sliders stale'} aria-label="Sliders" inert={!isReadable.value}>
      {names.map((name) => (
        <Slider key={name} name={name} label={titleOf(name)} isRemovable={Object.hasOwn(own, name)} />
      ))}
    </section>
  );
}

export function Slider({ name, label, isRemovable }: { name: string; label: string; isRemovable?: boolean }) {
  const id = useId();
  const value = parameters.value[name] as ParameterValue;
  // The stops stay as they are during a drag. Only a typed value that lies beyond them brings new ones.
  const kept = useRef<ParameterValue[]>([]);
  if (!kept.current.includes(value)) kept.current = stopsFor(name, value);
  const stops = kept.current;
  // A word that is half typed has no stops, and would take the slider away.
  const onText = (text: string) => {
    const typed = typedValue(text, stops);
    if (stops.length === 0 || stopsFor(name, typed).length > 0) setParameter(name, typed);
  };
  return (
    <div class={stops.length > 0 ? 'slider' : 'slider words'}>
      <label for={id}>{label}</label>
      <TypedInput
        {...(stops.length > 0 ? { 'aria-label': `${label}, typed` } : { id })}
        value={textOf(value)}
        aria-invalid={isMistakenParameter(name)}
        onText={onText}
        onDone={(text) => text && setParameter(name, typedValue(text, stops))}
      />
      {isRemovable && (
        <IconButton
          icon="close"
          label={`Remove the slider ${label}, and keep its value`}
          onClick={() => removeParameter(name)}
        />
      )}
      {stops.length > 0 && (
        <input
          id={id}
          type="range"
          min={0}
          max={stops.length - 1}
          value={stops.indexOf(value)}
          aria-valuetext={textOf(value)}
          onInput={({ currentTarget }) => setParameter(name, stops[currentTarget.valueAsNumber] ?? value)}
        />
      )}
    </div>
  );
}
