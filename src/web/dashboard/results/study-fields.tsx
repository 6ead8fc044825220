import type { FunctionComponent } from 'preact';
import type { ParameterValue } from '../../../scenario/read/parameters.ts';
import type { Field, FieldKind } from '../../../studies/question/fields.ts';
import { quantityOf } from '../../../studies/question/range.ts';
import { parameters } from '../forms/scenario-data.ts';
import { stopsFor } from '../forms/slider-stops.ts';
import { Select } from '../parts/choosers.tsx';
import { type Choice, titleOf } from '../parts/titles.ts';
import { outline } from './live.ts';
import { everyValue, fewValues } from './values-to-try.ts';

const COMPARISONS: Choice[] = [
  ['<', 'below'],
  ['<=', 'at most'],
  ['>=', 'at least'],
  ['>', 'above'],
  ['=', 'in the range'],
  [' within ', 'near the baseline, within'],
];
const USUAL_TARGET = 'ever_died<5%';
const FURTHER_TARGET = 'hp>=50%';

interface InputsProps {
  readonly field: Field;
  /** As the command's option takes them. */
  readonly texts: readonly string[];
  readonly onChange: (texts: string[]) => void;
}

interface Control {
  readonly Inputs: FunctionComponent<InputsProps>;
  /** What to show and ask, given what was last typed, perhaps for another study or an earlier scenario. */
  readonly usable: (texts: readonly string[], field: Field) => readonly string[];
}

/** How the form shows each kind of field that a study can have. */
export const CONTROLS: Record<FieldKind, Control> = {
  axis: { Inputs: Axes, usable: usableAxes },
  outcome: { Inputs: Outcomes, usable: (texts) => texts },
  target: { Inputs: Targets, usable: (texts) => (texts.length > 0 ? texts : [USUAL_TARGET]) },
  text: { Inputs: Texts, usable: (texts) => texts.filter((text) => text !== '') },
};

const variables = () => [...new Set([...Object.keys(parameters.value), 'edition'])];
const nameOf = (axis: string) => axis.split('=')[0] ?? '';
const outcomes = () => outline.value?.outcomes.map(({ name, title }): Choice => [name, title]) ?? [];

/** An axis that is only a name gets values to try. A study of one axis looks for a limit, and so can skip none. */
function usableAxes(axes: readonly string[], { repeats }: Field): string[] {
  const known = axes.filter((axis) => variables().includes(nameOf(axis)));
  return (known.length > 0 ? known : variables().slice(0, 1)).map((axis) => {
    if (axis.includes('=')) return axis;
    const value = (parameters.value[axis] ?? 2014) as ParameterValue;
    return `${axis}=${(repeats ? fewValues : everyValue)(stopsFor(axis, value)) || value}`;
  });
}

function exampleRange(name: string): string {
  const unit = quantityOf(parameters.value[name] ?? '')?.unit ?? '';
  return unit === '%' ? '0%..50%:10%' : `1${unit}..6${unit}`;
}

function Axes(props: InputsProps) {
  const rows = props.field.repeats ? Math.max(2, props.texts.length) : 1;
  return (
    <>
      {[...Array(rows).keys()].map((at) => (
        <Axis key={at} at={at} {...props} />
      ))}
      {variables().length === 1 && (
        <p class="caption">To vary a figure, first press the slider button beside its label in the forms.</p>
      )}
    </>
  );
}

function Axis({ field, texts, onChange, at }: InputsProps & { at: number }) {
  const [name = '', values = ''] = (texts[at] ?? '').split(/=(.*)/);
  const before = texts.slice(0, at);
  const choices = variables()
    .filter((each) => !before.map(nameOf).includes(each))
    .map((each): Choice => [each, titleOf(each)]);
  const pick = (picked: string) => {
    const after = texts.slice(at + 1).filter((axis) => nameOf(axis) !== picked);
    onChange([...before, ...(picked ? [picked] : []), ...after]);
  };
  return (
    <div class="controls">
      <Select
        label={at > 0 ? 'And also' : field.label}
        value={name}
        choices={at > 0 ? [['', 'Nothing else'], ...choices] : choices}
        onChange={pick}
      />
      {name && (
        <label class="grow">
          Over these values, or a range such as {exampleRange(name)}
          <input
            value={values}
            onInput={({ currentTarget }) => onChange(texts.with(at, `${name}=${currentTarget.value}`))}
          />
        </label>
      )}
    </div>
  );
}

function Outcomes({ field: { label, repeats, moreChoices = [] }, texts, onChange }: InputsProps) {
  return (
    <div class="controls">
      <Select
        label={label}
        value={texts.join(', ')}
        choices={[['', repeats ? 'The chief ones' : 'The chief one'], ...outcomes(), ...moreChoices]}
        onChange={(name) => onChange(name ? [name] : [])}
      />
    </div>
  );
}

function Targets(props: InputsProps) {
  return (
    <>
      {[...props.texts.keys()].map((at) => (
        <Target key={at} at={at} {...props} />
      ))}
    </>
  );
}

function Target({ field, texts, onChange, at }: InputsProps & { at: number }) {
  const [, outcome = '', comparison = '<', bound = ''] =
    /^(.*?)\s*([<>]=?|=| within )\s*([^<>=]*)$/.exec(texts[at] ?? '') ?? [];
  const write = (...parts: string[]) => onChange(texts.with(at, parts.join('')));
  return (
    <div class="controls">
      <Select
        label={at > 0 ? 'And also' : field.label}
        value={outcome}
        choices={outcomes()}
        onChange={(name) => write(name, comparison, bound)}
      />
      <Select label="To be" value={comparison} choices={COMPARISONS} onChange={(sign) => write(outcome, sign, bound)} />
      <label>
        {comparison === '=' ? 'Range, such as 40%..60%' : 'Bound'}
        <input
          size={9}
          value={bound}
          onInput={({ currentTarget }) => write(outcome, comparison, currentTarget.value.replace(/[<>=]/g, ''))}
        />
      </label>
      {texts.length > 1 && (
        <button type="button" onClick={() => onChange(texts.toSpliced(at, 1))}>
          Remove this target
        </button>
      )}
      {field.repeats && at === texts.length - 1 && (
        <button type="button" onClick={() => onChange([...texts, FURTHER_TARGET])}>
          Add a target
        </button>
      )}
    </div>
  );
}

/** An empty box follows the last, while there is room for another. */
function Texts({ field: { label, repeats }, texts, onChange }: InputsProps) {
  const boxes = repeats || texts.length === 0 ? [...texts, ''] : texts;
  return (
    <div class="controls">
      {[...boxes.keys()].map((at) => (
        <label key={at}>
          {at > 0 ? 'And also' : label}
          <input value={boxes[at]} onInput={({ currentTarget }) => onChange(boxes.with(at, currentTarget.value))} />
        </label>
      ))}
    </div>
  );
}
