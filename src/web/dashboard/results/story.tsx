import { signal } from '@preact/signals';
import { LIMITS } from '../../../scenario/limits.ts';
import { Tick } from '../parts/choosers.tsx';
import { showAnswers } from '../parts/screen.ts';
import { TypedInput } from '../parts/typed-input.tsx';
import type { Mishap } from '../tasks/story.ts';
import type { RunView } from '../tasks/view.ts';
import { useAnswer } from '../workers/use-answer.ts';
import { chanceOf, type Wish } from './chart-story.ts';
import { Blocks } from './report-parts.tsx';

const NOTABLE = { median: 'A typical one', worst: 'The worst', first_death: 'The first with a death' };
type Notable = keyof typeof NOTABLE;

const wish = signal<Wish & { readonly brief: boolean }>({ trial: 'median', brief: true });
const wishFor = (change: Partial<typeof wish.value>) => {
  wish.value = { ...wish.value, ...change };
};

export function tellStory(wanted: Wish): void {
  wishFor({ day: undefined, ...wanted });
  showAnswers('Story');
}

const inWords = ({ character, metric }: Mishap) => `${character} ${metric === 'ever_died' ? 'dies' : 'drops'}`;

export function StoryPage({ view }: { view: RunView & { text: string } }) {
  const { arms, characters } = view.plotted;
  const { trial: which, day: asked, brief } = wish.value;
  const { label, rules, policy } =
    arms.find(({ label }) => label === wish.value.arm) ?? (arms.at(-1) as (typeof arms)[number]);
  const notable = view.notable.find((each) => each.rules === rules && each.policy === policy);
  const mishap = typeof which === 'object' && characters.includes(which.character) ? which : undefined;
  const lacksDeath = which === 'first_death' && !notable?.first_death;
  const kind = lacksDeath || typeof which === 'object' ? 'worst' : which;
  const order = {
    text: view.text,
    arm: { rules, policy },
    trial: typeof kind === 'number' ? kind : (notable?.[kind] ?? 1),
    sought: mishap && { ...mishap, among: chanceOf(mishap, view.plotted, label) > 0 ? view.trials : 0 },
    day: asked,
    brief,
  };
  const { answer: story, isWaiting } = useAnswer('story', order, 'The story could not be told.');
  const trial = (mishap && story?.trial) ?? order.trial;
  const days = story?.days ?? asked ?? 1;
  const day = Math.min(days, asked ?? story?.day ?? 1);
  const typeTrial = (typed: string) => {
    const number = Number(typed);
    if (Number.isInteger(number) && number >= 1 && number <= LIMITS.trials) wishFor({ trial: number });
  };
  return (
    <>
      <div class="controls">
        <label>
          Under
          <select value={label} onChange={({ currentTarget }) => wishFor({ arm: currentTarget.value })}>
            {arms.map((arm) => (
              <option key={arm.label} value={arm.label}>
                {arm.label}
              </option>
            ))}
          </select>
        </label>
        <label>
          Which adventure
          <select
            value={mishap && !story?.isInVain ? 'mishap' : typeof kind === 'number' ? '' : kind}
            onChange={({ currentTarget }) =>
              wishFor({ trial: (currentTarget.value as Notable) || trial, day: undefined })
            }
          >
            {Object.entries(NOTABLE).map(([value, title]) => (
              <option key={value} value={value} disabled={!notable?.[value as Notable]}>
                {title}
              </option>
            ))}
            {mishap && !story?.isInVain && <option value="mishap">The first in which {inWords(mishap)}</option>}
            <option value="">By its number</option>
          </select>
        </label>
        <label for="story-trial">
          Trial
          <TypedInput id="story-trial" type="number" min={1} value={String(trial)} onText={typeTrial} />
        </label>
        <label>
          Day
          <select value={day} onChange={({ currentTarget }) => wishFor({ day: Number(currentTarget.value) })}>
            {Array.from({ length: days }, (_, at) => (
              <option key={at} value={at + 1}>
                {at + 1} of {days}
              </option>
            ))}
          </select>
        </label>
        <Tick label="Every roll" isOn={!brief} onChange={(isOn) => wishFor({ brief: !isOn })} />
      </div>
      {(lacksDeath || (mishap && story?.isInVain)) && (
        <p class="banner">
          {mishap ? `${inWords(mishap)} in none` : 'Nobody dies in any'} of these trials under {label}, so this is the
          worst of them.
        </p>
      )}
      <article class="story" aria-label="The story" aria-busy={isWaiting}>
        <Blocks blocks={story?.blocks ?? []} />
      </article>
      {story && day < days && (
        <button
          type="button"
          onClick={({ currentTarget }) => {
            wishFor({ day: day + 1 });
            currentTarget.closest('[role=tabpanel]')?.scrollTo(0, 0);
          }}
        >
          On to day {day + 1}
        </button>
      )}
    </>
  );
}
