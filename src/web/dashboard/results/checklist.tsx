import { formData } from '../forms/scenario-data.ts';
import { showSetup } from '../parts/screen.ts';
import { asList } from '../text/entry.ts';

const STEPS = [
  ['Party', 'party', 1, 'Gather the party', 'Pick classes and a level, or drop in character files.'],
  ['Days', 'days', 1, 'Lay out the days', 'An expedition with a deadline, or days of fights, pauses and nights.'],
  ['Rules', 'rules', 2, 'Pick rules to compare', 'Or make a house rule by changing one.'],
] as const;

const countOf = (key: string) => asList(formData.value?.data[key]).length;

export function Checklist() {
  return (
    <ol class="numbered checklist">
      {STEPS.map(([tab, key, enough, title, how]) => (
        <li key={tab} class={countOf(key) >= enough ? 'done' : undefined}>
          <button type="button" onClick={() => showSetup(tab)}>
            <b>{title}</b> <small>{countOf(key) >= enough ? 'Done' : how}</small>
          </button>
        </li>
      ))}
    </ol>
  );
}
