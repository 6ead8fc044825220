import { Fold } from '../../parts/fold.tsx';
import { outline } from '../../results/live.ts';
import type { Entry } from '../../text/entry.ts';
import { asMap } from '../../text/entry.ts';
import { Fields } from '../general/field.tsx';
import { type Layouts, layoutFinder, type ViewProps } from '../general/layout.ts';
import { isCalledFor } from '../general/more.tsx';
import { Setting } from '../general/setting.ts';
import { RenamingField } from '../general/typed-field.tsx';
import { viewFor } from '../general/views.ts';
import { CHARACTER_LAYOUTS } from './character.tsx';
import { DAY_LAYOUTS } from './day.tsx';
import { EVENT_LAYOUTS } from './event.tsx';
import { FIGHT_LAYOUTS } from './fight.tsx';
import { NAME_LAYOUTS } from './known-names.ts';
import { POLICY_LAYOUTS } from './policy.tsx';
import { RULE_SET_LAYOUTS } from './rule-set.tsx';

/** Their values are set by the sliders themselves. */
function SliderNames({ setting }: ViewProps) {
  const names = Object.keys(asMap(setting.entry.value));
  return (
    <Fold title="The sliders’ names" isCalledFor={isCalledFor(setting)}>
      <p class="caption">The slider button beside a field’s label hands that field to a slider.</p>
      <Fields>
        {names.map((name, at) => (
          <RenamingField
            key={at}
            setting={setting.named(name).with({ layout: { title: `Slider ${at + 1}` } })}
            named={{ parameter: name }}
            name={name}
          />
        ))}
      </Fields>
    </Fold>
  );
}

const SCENARIO_LAYOUTS: Layouts = {
  '.name': { isWide: true, hint: 'My scenario' },
  '.about': { hint: 'Optional' },
  '.edition': { hint: () => `The first rule set’s${outline.value ? ` (${outline.value.edition})` : ''}` },
  '.parameters': { View: SliderNames },
  '.assumptions.*': { slider: ({ key }) => key.name },
  '.recipes': { adding: 'Name a recipe' },
  '.recipes.*': { fresh: { meal: { temp_hp: 2 } } },
};

const layoutAt = layoutFinder([
  NAME_LAYOUTS,
  SCENARIO_LAYOUTS,
  CHARACTER_LAYOUTS,
  DAY_LAYOUTS,
  EVENT_LAYOUTS,
  FIGHT_LAYOUTS,
  POLICY_LAYOUTS,
  ...RULE_SET_LAYOUTS,
]);

/** The whole scenario, from which every form takes its settings. */
export function settingOf(scenario: Entry): Setting {
  const key = { name: 'scenario', shape: { blocks: [0] } };
  return new Setting({ entry: scenario, key, place: '', layout: {}, surroundings: { layoutAt, viewFor } });
}
