import { BLANK_SCENARIO, scenarioName, text } from '../keeping/work.ts';
import { Heading } from '../parts/heading.tsx';
import { Icon } from '../parts/icon.tsx';
import { screen, showSetup } from '../parts/screen.ts';
import { begin } from './asking.ts';
import { Examples } from './examples.tsx';
import { QUESTIONS } from './questions.ts';

/** What a newcomer sees first. */
export function Opening() {
  const back = () => {
    screen.value = 'workbench';
  };
  return (
    <main class="opening">
      <div class="leaf">
        <Heading level={1}>What do you want to know?</Heading>
        <p class="lead">
          Pick a question, and say who your party is. Longrest plays them through the adventure thousands of times, and
          tells you what your resting rules do to them.
        </p>
        <ul class="questions">
          {QUESTIONS.map((question) => (
            <li key={question.title}>
              <button type="button" onClick={() => begin(question)}>
                <Icon name={question.icon} />
                <b>{question.title}</b> <small>{question.about}</small>
              </button>
            </li>
          ))}
          <li class="aside">
            {text.value === BLANK_SCENARIO ? (
              <button type="button" onClick={() => showSetup('Party')}>
                <Icon name="slider" />
                <b>Skip the questions</b> <small>Set up the party, the days and the rules yourself.</small>
              </button>
            ) : (
              <button type="button" onClick={back}>
                <Icon name="undo" />
                <b>Back to my scenario</b> <small>{scenarioName}</small>
              </button>
            )}
          </li>
        </ul>
        <h2>Or see a worked example</h2>
        <Examples />
      </div>
    </main>
  );
}
