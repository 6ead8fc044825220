import { counted } from '../../../analysis/findings/wording.ts';
import { listed } from '../../../game/names.ts';
import { HouseRuleForm } from '../forms/house-rule.tsx';
import { PartyForm } from '../forms/party.tsx';
import { isUnfinished } from '../forms/scenario-data.ts';
import { carried } from '../page/carried.ts';
import { Guard } from '../parts/guard.tsx';
import { Heading } from '../parts/heading.tsx';
import { notice } from '../parts/notices.tsx';
import { editedRule, screen } from '../parts/screen.ts';
import { mistakes } from '../results/live.ts';
import { Problems } from '../results/status.tsx';
import { asList, asMap, type Entry } from '../text/entry.ts';
import { AdventureStep } from './adventure-step.tsx';
import { CLASSIC_PARTY, hasAdventure, isUnchanged, rivalIn, titleIn } from './answering.ts';
import { showAnswer, writtenStudy } from './asking.ts';
import { GoalsStep } from './goals-step.tsx';
import type { OpeningQuestion } from './questions.ts';
import { RulesStep } from './rules-step.tsx';

export interface StepProps {
  readonly question: OpeningQuestion;
  readonly scenario: Entry;
}

/** `chosen` is what has been said so far, and is empty until the step is done. */
function stepsOf({ question, scenario }: StepProps) {
  const data = asMap(scenario.value);
  const [table, ...rivals] = asList(data.rules);
  const [name, heading, lead] = question.step;
  const count = (things: readonly unknown[], word: string) => (things.length > 0 ? counted(things.length, word) : '');
  const differing = rivals.filter((entry) => !isUnchanged(entry, table));
  const titles = differing.map((entry) => titleIn(carried('catalog'), rivalIn(entry, table)));
  return [
    {
      name: 'Your party',
      heading: 'Who is in your party?',
      Body: PartyStep,
      chosen: count(asList(data.party), 'character'),
      lacks: 'Add a character first.',
    },
    {
      name,
      heading,
      lead,
      Body: question.goals ? GoalsStep : RulesStep,
      chosen: question.goals ? count(writtenStudy.value?.given.target ?? [], 'goal') : listed(titles, 2),
      lacks: differing.length < rivals.length ? 'Change something in your rule.' : 'Tick at least one.',
    },
    {
      name: 'The adventure',
      heading: 'What lies ahead of them?',
      lead: question.adventureLead ?? 'Pick the nearest to your game. Every detail can be changed afterwards.',
      Body: AdventureStep,
      chosen:
        question.adventures.find((each) => hasAdventure(data, each))?.title ??
        (asList(data.days).length > 0 ? 'Your own days' : ''),
      lacks: 'Pick an adventure.',
    },
  ];
}

/** From a question to its answer, by way of the party, the rule or goal, and the adventure. */
export function Steps({ at, ...props }: StepProps & { at: number }) {
  const steps = stepsOf(props);
  const { heading, lead, Body, chosen, lacks } = steps[at] as (typeof steps)[number];
  const houseRule = at === 1 ? props.scenario.at('rules').items[editedRule.value ?? -1] : undefined;
  const isLast = at === steps.length - 1;
  const goTo = (place: number) => {
    editedRule.value = undefined;
    if (!notice.value?.isTrouble) notice.value = undefined;
    if (place === steps.length) showAnswer();
    else screen.value = place < 0 ? 'questions' : place;
  };
  const isOpen = (place: number) => steps.slice(0, place).every((step) => step.chosen);
  return (
    <main class="steps">
      <nav aria-label="The steps">
        <h1>{props.question.title}</h1>
        <ol class="numbered">
          {steps.map((step, place) => (
            <li key={step.name} class={place < at ? 'done' : undefined}>
              <button
                type="button"
                aria-current={place === at ? 'step' : undefined}
                disabled={place > at && !isOpen(place)}
                onClick={() => goTo(place)}
              >
                <b>{step.name}</b> <small>{place <= at && step.chosen}</small>
              </button>
            </li>
          ))}
        </ol>
      </nav>
      <section class="step form" key={`${at} ${houseRule !== undefined}`}>
        <Heading level={2}>{houseRule ? 'Your house rule' : heading}</Heading>
        {lead && !houseRule && <p class="lead">{lead}</p>}
        {mistakes.value && !isUnfinished.value && (
          <Problems title="This cannot be played yet." problems={mistakes.value.problems} />
        )}
        <Guard>{houseRule ? <HouseRuleForm rule={houseRule} /> : <Body {...props} />}</Guard>
      </section>
      <footer>
        <button type="button" onClick={() => goTo(houseRule ? at : at - 1)}>
          Back
        </button>
        <small role="status">{!chosen && lacks}</small>
        <button type="button" class="primary" aria-disabled={!chosen} onClick={() => chosen && goTo(at + 1)}>
          {isLast ? 'Show me the answer' : 'Next'}
        </button>
      </footer>
    </main>
  );
}

function PartyStep({ scenario }: StepProps) {
  const party = scenario.at('party');
  const level = 'level' in asMap(scenario.at('parameters').value) ? '$level' : 1;
  const takeClassic = () => {
    party.append(...CLASSIC_PARTY.map((id) => ({ class: id, level })));
    document.querySelector<HTMLElement>('.steps > footer .primary')?.focus();
  };
  const shortcut = (
    <button type="button" class="shortcut" onClick={takeClassic}>
      In a hurry? Take a {listed(CLASSIC_PARTY)}
    </button>
  );
  return <PartyForm scenario={scenario} whileEmpty={shortcut} />;
}
