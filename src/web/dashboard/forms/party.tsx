import type { ComponentChildren } from 'preact';
import { openFiles, startsWounded } from '../keeping/files.ts';
import { Tick } from '../parts/choosers.tsx';
import { FileButton } from '../parts/file-button.tsx';
import { textOf, titleOf } from '../parts/titles.ts';
import { asList, asMap, type Entry } from '../text/entry.ts';
import { parametersIn } from '../text/parameters.ts';
import { characterNames } from '../text/renaming.ts';
import { Cards, type Face } from './general/cards.tsx';
import { Helped } from './general/help-line.tsx';
import type { Setting } from './general/setting.ts';
import { sheetOf } from './layouts/character.tsx';
import { namesOf } from './layouts/known-names.ts';
import { settingOf } from './layouts/scenario.tsx';
import { filled, parameters } from './scenario-data.ts';
import { Slider } from './sliders.tsx';

function faceOf(character: Setting, title: string): Face {
  const { class: only, level, classes, monster } = asMap(filled(character.entry.value));
  const levels = Object.entries(only === undefined ? asMap(classes) : { [textOf(only)]: level });
  const what = [textOf(monster), ...levels.map(([id, taken]) => `${id} ${textOf(taken)}`)].filter(Boolean);
  const sheet = sheetOf(character);
  return {
    title,
    note: [titleOf(what.join(', ')), ...(sheet ? [`${sheet.max_hp} hp`, `AC ${sheet.ac}`] : [])].join(' · '),
  };
}

export function PartyForm({ scenario, whileEmpty }: { scenario: Entry; whileEmpty?: ComponentChildren }) {
  const party = settingOf(scenario).at('party');
  const members = asList(party.entry.value);
  const names = characterNames(members, asMap(scenario.value));
  // With nobody in the party yet, the slider sets the level of those to come.
  const hasSlider =
    members.length === 0
      ? 'level' in parameters.value
      : parametersIn(members, scenario.at('parameters').value).has('level');
  const level = hasSlider ? '$level' : (asMap(members.at(-1)).level ?? 1);
  return (
    <Helped>
      <p class="lead">A class and a level are enough. Open a character to multiclass, or to change anything else.</p>
      {hasSlider && <Slider name="level" label="Party level" />}
      <Cards
        list={party}
        faceOf={(character, at) => faceOf(character, names[at] || 'Character')}
        additions={namesOf('classes').map((id) => [titleOf(id), { class: id, level }])}
        copyOf={(character) => ({ ...structuredClone(asMap(character)), name: undefined })}
        opensAdded={false}
        addsFromAbove
      />
      {members.length === 0 && whileEmpty}
      <div class="drop">
        <h3>Or bring your own characters</h3>
        <p>Drop Foundry VTT actors, D&D Beyond JSON or a CSV anywhere on the page. They never leave this computer.</p>
        <Tick
          label="Start with the wounds and spent slots in the chosen files"
          isOn={startsWounded.value}
          onChange={(isOn) => {
            startsWounded.value = isOn;
          }}
        />
        <FileButton label="Choose character files" onFiles={openFiles} />
      </div>
    </Helped>
  );
}
