import type { StudyName } from '../../../studies/studies.ts';
import { carried } from '../page/carried.ts';
import { Option, Select } from '../parts/choosers.tsx';
import type { StudyQuestion } from '../text/study-question.ts';
import { Meter } from './status.tsx';
import { CONTROLS } from './study-fields.tsx';
import { answer, askStudy, isFormOpen, outdated, question, stopStudy, studyProgress } from './study-state.ts';

const TRIALS = [200, 500, 1000, 5000, 20_000, 100_000];

function ask(change: Partial<StudyQuestion>): void {
  question.value = { ...question.value, ...change };
}

/** What was typed stays, but not the values to try: a few will do for a range, and would miss a limit. */
function turnTo(study: StudyName): void {
  const { given } = question.value;
  const axes = Object.entries(carried('catalog').studies[study].fields)
    .filter(([, { kind }]) => kind === 'axis')
    .map(([key]) => [key, (given[key] ?? []).map((axis) => axis.replace(/=.*/, ''))]);
  ask({ study, given: { ...given, ...Object.fromEntries(axes) } });
}

export function StudyForm() {
  const { studies } = carried('catalog');
  const { study, given, trials } = question.value;
  const fields = Object.entries(studies[study].fields).map(([key, field]) => ({
    key,
    field,
    texts: CONTROLS[field.kind].usable(given[key] ?? [], field).slice(0, field.repeats ? undefined : 1),
  }));
  const shown = Object.fromEntries(fields.map(({ key, texts }) => [key, texts]));
  const playing = studyProgress.value;
  const isOpen = isFormOpen.value;
  const isAnswered = answer.value !== undefined && !answer.value.isRough && !outdated.value;
  const open = () => {
    isFormOpen.value = true;
    requestAnimationFrame(() => document.querySelector<HTMLElement>('.study-form :checked')?.focus());
  };
  const start = () => (playing ? stopStudy() : askStudy({ ...question.value, given: { ...given, ...shown } }));
  return (
    <div class="study-form">
      {isOpen && (
        <fieldset class="options" aria-label="What to ask">
          {Object.entries(studies).map(([name, { title, about }]) => (
            <Option
              key={name}
              title={title}
              group="study"
              isOn={name === study}
              onChange={() => turnTo(name as StudyName)}
            >
              {about}
            </Option>
          ))}
        </fieldset>
      )}
      {isOpen &&
        fields.map(({ key, field, texts }) => {
          const { Inputs } = CONTROLS[field.kind];
          const onChange = (changed: string[]) => ask({ given: { ...given, [key]: changed } });
          return <Inputs key={key} field={field} texts={texts} onChange={onChange} />;
        })}
      <div class={isOpen ? 'controls' : 'controls folded'}>
        {isOpen ? (
          <Select
            label="Trials each"
            value={String(trials)}
            choices={TRIALS.map((count) => [count, count.toLocaleString('en')])}
            onChange={(count) => ask({ trials: Number(count) })}
          />
        ) : (
          <p>
            <b>{studies[study].title}</b>{' '}
            <button type="button" class="quiet" onClick={open}>
              Change the study
            </button>
          </p>
        )}
        <button type="button" class={isAnswered || playing ? undefined : 'primary'} onClick={start}>
          {playing ? 'Stop the study' : isAnswered ? 'Play it again' : 'Find out'}
        </button>
      </div>
      {playing && (
        <div class={answer.value ? 'waiting' : 'waiting alone'}>
          {!answer.value && <b>Rolling the dice…</b>}
          <Meter {...playing} />
          <small>
            About {Math.floor((100 * playing.done) / playing.total)}% done. You can go on working meanwhile.
          </small>
        </div>
      )}
    </div>
  );
}
