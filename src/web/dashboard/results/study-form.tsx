import { useId } from 'preact/hooks';
import type { ParameterValue } from '../../../scenario/read/parameters.ts';
import { quantityOf } from '../../../study/question/range.ts';
import { assignment } from '../../../study/question/vary.ts';
import { type Choice, titleOf } from '../forms/fields.tsx';
import { parameters } from '../forms/scenario-data.ts';
import { stopsFor } from '../forms/slider-stops.ts';
import type { Question } from '../text/question.ts';
import { outline } from './live.ts';
import { Meter } from './status.tsx';
import { askStudy, question, stopStudy, studyProgress } from './study-state.ts';

const STUDIES: Record<Question['study'], [title: string, about: string]> = {
  sweep: ['Try a range', 'Play every value of a slider, and chart the trend.'],
  solve: ['Find the limit', 'How far can a slider go before it is too much?'],
  attribute: ['Which clause did it?', 'Share out the gap between rule sets.'],
  optimize: ['Best way to play', 'Search for the players’ best tactics.'],
};
const TRIALS = [200, 1000, 5000, 20_000, 100_000];
const COMPARISONS: Choice[] = [
  ['<', 'below'],
  ['<=', 'at most'],
  ['>=', 'at least'],
  ['>', 'above'],
];
const MOST_SUGGESTED = 8;

const ask = (change: Partial<Question>) => {
  question.value = { ...question.value, ...change };
};

/** A few of the slider's stops, as `--vary` takes them. */
function suggestedAxis(name: string): string {
  const value = (parameters.value[name] ?? 2014) as ParameterValue;
  const all = stopsFor(name, value).filter((stop) => quantityOf(stop)?.size !== 0);
  const stops = all.filter((_, at) => at % Math.ceil(all.length / MOST_SUGGESTED) === 0);
  return `${name}=${stops.length > 0 ? stops.join(', ') : value}`;
}

export function StudyForm() {
  const { study, outcome, trials } = question.value;
  const names = [...new Set([...Object.keys(parameters.value), 'edition'])];
  const known = question.value.vary.filter((axis) => names.includes(axis.split('=')[0] ?? ''));
  const vary = known.length > 0 ? known : [suggestedAxis(names[0] ?? 'edition')];
  const isVaried = study === 'sweep' || study === 'solve';
  const outcomes = outline.value?.outcomes.map(({ name, title }): Choice => [name, title]) ?? [];
  const playing = studyProgress.value;
  return (
    <div class="study-form">
      <fieldset class="questions" aria-label="What to ask">
        {Object.entries(STUDIES).map(([name, [title, about]]) => (
          <label key={name}>
            <input
              type="radio"
              name="study"
              checked={name === study}
              onChange={() => ask({ study: name as Question['study'] })}
            />
            <b>{title}</b> <small>{about}</small>
          </label>
        ))}
      </fieldset>
      {isVaried && <Axis label="Vary" at={0} vary={vary} names={names} />}
      {study === 'sweep' && <Axis label="And also" at={1} vary={vary} names={names} />}
      {isVaried && names.length === 1 && (
        <p class="caption">To vary a figure, first press the slider button beside its label in the forms.</p>
      )}
      <div class="controls">
        {study === 'solve' ? (
          <TargetFields outcomes={outcomes} />
        ) : (
          <Select
            label="Outcome"
            value={outcome.join(', ')}
            choices={[
              ['', study === 'sweep' ? 'The chief ones' : 'The chief one'],
              ...outcomes,
              ...(study === 'sweep' ? BREAKDOWNS : []),
            ]}
            onChange={(name) => ask({ outcome: name ? name.split(', ') : [] })}
          />
        )}
        <Select
          label="Trials each"
          value={String(trials)}
          choices={TRIALS.map((count) => [count, count.toLocaleString('en')])}
          onChange={(count) => ask({ trials: Number(count) })}
        />
        <button
          type="button"
          class="primary"
          onClick={() => (playing ? stopStudy() : askStudy({ ...question.value, vary }))}
        >
          {playing ? 'Stop the study' : 'Find out'}
        </button>
      </div>
      {playing && <Meter {...playing} />}
      {playing && (
        <p class="caption">
          Playing: about {Math.floor((100 * playing.done) / playing.total)}% done. You can go on working meanwhile.
        </p>
      )}
    </div>
  );
}

const BREAKDOWNS: Choice[] = [
  ['picks', 'Picks from the menu'],
  ['damage_share', 'Shares of the damage dealt'],
];

interface SelectProps {
  readonly label: string;
  readonly value: string;
  readonly choices: readonly Choice[];
  readonly onChange: (value: string) => void;
}

function Select({ label, value, choices, onChange }: SelectProps) {
  const id = useId();
  const all = choices.some(([each]) => String(each) === value) ? choices : [[value, titleOf(value)], ...choices];
  return (
    <div>
      <label for={id}>{label}</label>
      <select id={id} value={value} onChange={({ currentTarget }) => onChange(currentTarget.value)}>
        {all.map(([each, title]) => (
          <option key={each} value={String(each)}>
            {title}
          </option>
        ))}
      </select>
    </div>
  );
}

function Axis({ label, at, vary, names }: { label: string; at: number; vary: string[]; names: string[] }) {
  const [name = '', values = ''] = (vary[at] ?? '').split(/=(.*)/);
  const choices = names
    .filter((each) => at === 0 || each !== assignment(vary[0] ?? '')?.[0])
    .map((each): Choice => [each, titleOf(each)]);
  const pick = (picked: string) => {
    const others = vary.slice(at + 1).filter((axis) => !axis.startsWith(`${picked}=`));
    ask({ vary: [...vary.slice(0, at), ...(picked ? [suggestedAxis(picked)] : []), ...others] });
  };
  return (
    <div class="controls">
      <Select
        label={label}
        value={name}
        choices={at > 0 ? [['', 'Nothing else'], ...choices] : choices}
        onChange={pick}
      />
      {name && (
        <label class="grow">
          Over these values, or a range such as 1..6
          <input
            value={values}
            onInput={({ currentTarget }) => ask({ vary: vary.with(at, `${name}=${currentTarget.value}`) })}
          />
        </label>
      )}
    </div>
  );
}

function TargetFields({ outcomes }: { outcomes: Choice[] }) {
  const [, outcome = '', comparison = '<', bound = ''] =
    /^(.*?)\s*([<>]=?)\s*([^<>]*)$/.exec(question.value.target) ?? [];
  return (
    <>
      <Select
        label="Keep"
        value={outcome}
        choices={outcomes}
        onChange={(name) => ask({ target: name + comparison + bound })}
      />
      <Select
        label="To be"
        value={comparison}
        choices={COMPARISONS}
        onChange={(sign) => ask({ target: outcome + sign + bound })}
      />
      <label>
        Bound
        <input
          size={6}
          value={bound}
          onInput={({ currentTarget }) =>
            ask({ target: outcome + comparison + currentTarget.value.replace(/[<>]/g, '') })
          }
        />
      </label>
    </>
  );
}
