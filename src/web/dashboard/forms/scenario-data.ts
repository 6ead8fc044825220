import { computed } from '@preact/signals';
import type { Parameters } from '../../../scenario/read/parameters.ts';
import { draft, editData, reading, text } from '../keeping/work.ts';
import { outline } from '../results/live.ts';
import { asMap, Entry } from '../text/entry.ts';
import type { DataForForms } from '../text/form-data.ts';
import { filledIn } from '../text/parameters.ts';
import { withAimsKept } from '../text/renaming.ts';

const lastReadable = new WeakMap<object, DataForForms>();

/** While the YAML cannot be read, the forms show the last version that could be. */
export const formData = computed(() => {
  const now = reading.value;
  if ('data' in now) lastReadable.set(draft.value, now);
  return 'trouble' in now && now.trouble === 'long' ? undefined : lastReadable.get(draft.value);
});

/** The whole scenario, from which every form takes its part. */
export const scenario = computed(() => {
  const editedDraft = draft.value;
  return (
    formData.value &&
    new Entry(formData.value.data, (change, path) => {
      // A field that is still being typed in may outlive its scenario.
      if (draft.value !== editedDraft) return;
      editData((data) => withAimsKept(data, asMap(change(data))), path && JSON.stringify(path));
    })
  );
});

export const parameters = computed(
  () => ({ ...outline.value?.ruleParameters, ...asMap(formData.value?.data.parameters) }) as Parameters,
);

/** With each `$name` replaced by its value. Those that are not known are left. */
export const filled = (value: unknown) => filledIn(value, parameters.value);

/** A scenario that is still being begun has steps left, and not mistakes. */
export const isUnfinished = computed(() => {
  const { party, days } = formData.value?.text === text.value ? formData.value.data : ({} as Record<string, unknown>);
  return [party, days].some((list) => Array.isArray(list) && list.length === 0);
});
