import { carried } from '../page/carried.ts';
import { Option, Select, Tick } from '../parts/choosers.tsx';
import { TypedInput } from '../parts/typed-input.tsx';
import { asList } from '../text/entry.ts';
import { nameOfRules } from '../text/names.ts';
import { setField, writtenStudy } from './asking.ts';
import { figureOf, type Goal, targetOf } from './goals.ts';
import type { StepProps } from './steps.tsx';

/** What a study is to aim for, and the rules that it starts from. */
export function GoalsStep({ question, scenario }: StepProps) {
  const { ruleSets, usualRules } = carried('catalog');
  const rules = scenario.at('rules');
  const { target: targets = [], pin: pins = [] } = writtenStudy.value?.given ?? {};
  const aim = (goal: Goal, figure: number | undefined) => {
    const others = (writtenStudy.value?.given.target ?? []).filter((each) => figureOf(goal, [each]) === undefined);
    setField(question, 'target', figure === undefined ? others : [...others, targetOf(goal, figure)]);
  };
  const pin = (id: string, isOn: boolean) =>
    setField(question, 'pin', isOn ? [...pins, id] : pins.filter((each) => each !== id));
  return (
    <>
      <div class="controls">
        <Select
          label="Your table plays by"
          value={nameOfRules(asList(rules.value).at(-1) ?? usualRules)}
          choices={ruleSets.map(({ name, title }) => [name, title])}
          onChange={(name) => rules.update(() => [name])}
        />
      </div>
      <div class="options">
        {question.goals?.map((goal) => (
          <GoalOption key={goal.title} goal={goal} figure={figureOf(goal, targets)} onChange={(to) => aim(goal, to)} />
        ))}
      </div>
      {question.pins && (
        <fieldset class="pins">
          <legend>Leave these as they are</legend>
          {question.pins.map(([id, label]) => (
            <Tick key={id} label={label} isOn={pins.includes(id)} onChange={(isOn) => pin(id, isOn)} />
          ))}
        </fieldset>
      )}
    </>
  );
}

interface GoalProps {
  readonly goal: Goal;
  /** Left out while the goal is not wanted. */
  readonly figure: number | undefined;
  readonly onChange: (figure: number | undefined) => void;
}

function GoalOption({ goal, figure, onChange }: GoalProps) {
  const [before, after] = goal.says.split('#');
  const most = goal.target.endsWith('%') ? 100 : 1000;
  // A figure that is half typed, or out of bounds, leaves the last good one standing.
  const type = (text: string) => Number(text) >= 0.1 && Number(text) < most && onChange(Number(text));
  return (
    <Option title={goal.title} isOn={figure !== undefined} onChange={(isOn) => onChange(isOn ? goal.usual : undefined)}>
      {before}
      <TypedInput
        aria-label={goal.says.replace('#', '…')}
        inputMode="decimal"
        value={String(figure ?? goal.usual)}
        onText={type}
      />
      {after}
    </Option>
  );
}
