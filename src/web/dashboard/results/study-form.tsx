import type { Choice } from '../forms/fields.tsx';
import { parameters } from '../forms/scenario-data.ts';
import type { Question } from '../text/question.ts';
import { outline } from './live.ts';
import { Meter } from './status.tsx';
import { Axis, ask, Select, suggestedAxis, TargetFields } from './study-fields.tsx';
import { askStudy, question, stopStudy, studyProgress } from './study-state.ts';

const STUDIES: Record<Question['study'], [title: string, about: string]> = {
  sweep: ['Try a range', 'Play every value of a slider, and chart the trend.'],
  solve: ['Find the limit', 'How far can a slider go before it is too much?'],
  attribute: ['Which clause did it?', 'Share out the gap between rule sets.'],
  optimize: ['Best way to play', 'Search for the players’ best tactics.'],
};
const TRIALS = [200, 1000, 5000, 20_000, 100_000];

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
