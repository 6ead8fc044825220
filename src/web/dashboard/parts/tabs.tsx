import type { Signal } from '@preact/signals';
import type { ComponentChildren } from 'preact';

import { Guard } from './guard.tsx';

interface TabsProps<Name extends string> {
  readonly id: string;
  readonly label: string;
  readonly names: readonly Name[];
  readonly chosen: Signal<Name>;
  readonly hasMistake?: (name: Name) => boolean;
  /** Goes at the end of the row of tabs. */
  readonly aside?: ComponentChildren;
  readonly children: ComponentChildren;
}

export function Tabs<Name extends string>({ id, label, names, chosen, hasMistake, aside, children }: TabsProps<Name>) {
  const place = names.indexOf(chosen.value);
  const onKeyDown = (event: KeyboardEvent) => {
    const step = { ArrowLeft: place - 1, ArrowRight: place + 1, Home: 0, End: -1 }[event.key];
    if (step === undefined) return;
    event.preventDefault();
    const next = (step + names.length) % names.length;
    chosen.value = names[next] as Name;
    document.getElementById(`${id}-${next}`)?.focus();
  };
  return (
    <>
      <div class="tab-row">
        <div role="tablist" aria-label={label} onKeyDown={onKeyDown}>
          {names.map((name, at) => (
            <button
              type="button"
              role="tab"
              key={name}
              id={`${id}-${at}`}
              class={hasMistake?.(name) ? 'wrong' : undefined}
              aria-selected={at === place}
              aria-controls={id}
              tabIndex={at === place ? 0 : -1}
              onClick={() => {
                chosen.value = name;
              }}
            >
              {name}
            </button>
          ))}
        </div>
        {aside}
      </div>
      <div role="tabpanel" id={id} key={chosen.value} aria-labelledby={`${id}-${place}`}>
        <Guard>{children}</Guard>
      </div>
    </>
  );
}
