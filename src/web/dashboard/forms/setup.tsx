import { Editor } from '../editor/editor.tsx';
import { reading } from '../keeping/work.ts';
import { Guard } from '../parts/guard.tsx';
import { SETUP_TABS, type SetupTab, setupTab, showSetup } from '../parts/screen.ts';
import { Tabs } from '../parts/tabs.tsx';
import { mistakes } from '../results/live.ts';
import { DaysForm } from './days.tsx';
import { mistakesWithin } from './mistakes.ts';
import { PartyForm } from './party.tsx';
import { KEYS_OF_TABS, RulesForm } from './rules.tsx';
import { isUnfinished, scenario } from './scenario-data.ts';
import { TacticsForm } from './tactics.tsx';

const FORMS = { Party: PartyForm, Days: DaysForm, Rules: RulesForm, Tactics: TacticsForm };

function hasMistake(tab: SetupTab): boolean {
  if (isUnfinished.value) return false;
  if (tab === 'YAML') return mistakes.value !== undefined;
  if (tab !== 'Rules') return KEYS_OF_TABS[tab].some((key) => mistakesWithin([key]).length > 0);
  return (
    mistakesWithin(
      [],
      Object.values(KEYS_OF_TABS).flatMap((keys) => keys.map((key) => [key])),
    ).length > 0
  );
}

export function Setup() {
  const tab = setupTab.value;
  return (
    <section class="setup" aria-label="The scenario">
      <Tabs id="setup" label="Parts of the scenario" names={SETUP_TABS} chosen={setupTab} hasMistake={hasMistake}>
        {tab === 'YAML' ? <Editor /> : <Form tab={tab} />}
      </Tabs>
    </section>
  );
}

function Form({ tab }: { tab: keyof typeof FORMS }) {
  const Shown = FORMS[tab];
  const trouble = 'trouble' in reading.value ? reading.value.trouble : undefined;
  return (
    <div class="form">
      {trouble && (
        <div class="banner trouble">
          <p>
            {trouble === 'long'
              ? 'This scenario is too long for the forms. It plays all the same.'
              : 'The YAML has a mistake.'}{' '}
            {scenario.value &&
              'These forms show the last version that could be read. They change nothing until it is mended.'}
          </p>
          <button type="button" onClick={() => showSetup('YAML')}>
            Go to the YAML
          </button>
        </div>
      )}
      <div class={trouble && 'stale'} inert={trouble !== undefined}>
        <Guard key={tab}>{scenario.value && <Shown scenario={scenario.value} />}</Guard>
      </div>
    </div>
  );
}
