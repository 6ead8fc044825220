import { computed } from '@preact/signals';
import { idOf } from '../../../game/names.ts';
import type { ParameterValue } from '../../../scenario/read/parameters.ts';
import { editData, inOneStep } from '../keeping/work.ts';
import { asMap, type Entry } from '../text/entry.ts';
import { parametersIn, withoutParameter } from '../text/parameters.ts';
import { formData, parameters } from './scenario-data.ts';

/** Those that something names, in the order in which they are declared. A slider for any other would move nothing. */
export const parametersInUse = computed(() => {
  const used = parametersIn({ ...formData.value?.data, parameters: null }, parameters.value);
  return Object.keys(parameters.value).filter((name) => used.has(name));
});

/** The parameter that a value such as `$level` stands for. */
export function parameterIn(value: unknown): string | undefined {
  const name = typeof value === 'string' && value.startsWith('$') ? value.slice(1) : undefined;
  return name !== undefined && Object.hasOwn(parameters.value, name) ? name : undefined;
}

export function setParameter(name: string, value: ParameterValue): void {
  editData((data) => ({ ...data, parameters: { ...asMap(data.parameters), [name]: value } }), `$${name}`);
}

/** Hands a value over to a slider. Values with the same name and the same figure share one. */
export function makeParameter(entry: Entry, words: string, value: ParameterValue): void {
  const wanted = idOf(words)
    .replaceAll('-', '_')
    .replace(/^(?=\d|$)/, '_');
  let name = wanted;
  for (let number = 2; Object.hasOwn(parameters.value, name) && parameters.value[name] !== value; number++) {
    name = `${wanted}_${number}`;
  }
  inOneStep(() => {
    setParameter(name, value);
    entry.set(`$${name}`);
  });
}

export function removeParameter(name: string): void {
  editData((data) => withoutParameter(data, name));
}
