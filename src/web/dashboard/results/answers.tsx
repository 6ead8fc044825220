import { formData, isUnfinished, parameters } from '../forms/scenario-data.ts';
import { Sliders } from '../forms/sliders.tsx';
import { scenarioName } from '../keeping/work.ts';
import { Fold } from '../parts/fold.tsx';
import { ANSWER_TABS, answerTab, screen } from '../parts/screen.ts';
import { Tabs } from '../parts/tabs.tsx';
import { textOf } from '../parts/titles.ts';
import { asked } from '../questions/asking.ts';
import { Checklist } from './checklist.tsx';
import { isStale, mistakes, progress, view } from './live.ts';
import { RunResults } from './run-results.tsx';
import { Problems, Status } from './status.tsx';
import { StoryPage } from './story.tsx';
import { StudyPage } from './study.tsx';

export function Answers() {
  const about = textOf(formData.value?.data.about);
  const backToSteps = () => {
    screen.value = isUnfinished.value ? 0 : 1;
  };
  return (
    <main class="answers">
      <Tabs id="answers" label="What was found" names={ANSWER_TABS} chosen={answerTab} aside={<Status />}>
        <div class="sheet">
          <div class="title-row">
            <h1>{scenarioName}</h1>
            {asked.value && (
              <button type="button" class="quiet" onClick={backToSteps}>
                Change my answers
              </button>
            )}
          </div>
          {about && <p class="about">{about}</p>}
          {isUnfinished.value ? <Checklist /> : answerTab.value === 'Studies' ? <StudyPage /> : <Live />}
        </div>
      </Tabs>
    </main>
  );
}

/** On a phone, more than a row of sliders would push the verdict off the screen. */
const hasRoom = () => Object.keys(parameters.value).length <= 2 || matchMedia('(min-width: 521px)').matches;

function Live() {
  const [shown, wrong] = [view.value, mistakes.value];
  const title = `This cannot be played yet.${shown ? ' The results below are from before the change.' : ''}`;
  return (
    <>
      {hasRoom() ? (
        <Sliders />
      ) : (
        <Fold title="Move the sliders">
          <Sliders />
        </Fold>
      )}
      {wrong && <Problems title={title} problems={wrong.problems} />}
      {shown && isStale.value && !wrong && !progress.value && (
        <p class="banner">The results below are from before the last change. Press Play for new ones.</p>
      )}
      {!shown && !wrong && <div class="unpainted" />}
      <div class={isStale.value ? 'live stale' : 'live'}>
        {shown && (answerTab.value === 'Story' ? <StoryPage view={shown} /> : <RunResults view={shown} />)}
      </div>
    </>
  );
}
