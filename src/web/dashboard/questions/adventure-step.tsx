import { parameters } from '../forms/scenario-data.ts';
import { Slider } from '../forms/sliders.tsx';
import { editData } from '../keeping/work.ts';
import { Option } from '../parts/choosers.tsx';
import { asMap } from '../text/entry.ts';
import { adventuresFor, hasAdventure, withAdventure } from './answering.ts';
import { writtenStudy } from './asking.ts';
import type { StepProps } from './steps.tsx';

export function AdventureStep({ question, scenario }: StepProps) {
  const { target = [], vary = [] } = writtenStudy.value?.given ?? {};
  const offered = adventuresFor(question, target);
  const chosen = offered.find((each) => hasAdventure(asMap(scenario.value), each));
  const sliders = Object.entries(chosen?.sliders ?? {}).filter(
    ([name]) => name in parameters.value && !vary.some((axis) => axis.startsWith(`${name}=`)),
  );
  return (
    <>
      {!chosen && <p class="banner">This scenario has days of your own. Picking one of these replaces them.</p>}
      <div class="options">
        {offered.map((adventure) => (
          <Option
            key={adventure.title}
            title={adventure.title}
            group="adventure"
            isOn={adventure === chosen}
            onChange={() => editData((data) => withAdventure(data, adventure))}
          >
            {adventure.about}
          </Option>
        ))}
      </div>
      <div class="adventure-sliders">
        {sliders.map(([name, [label]]) => (
          <Slider key={label} name={name} label={label} />
        ))}
      </div>
    </>
  );
}
