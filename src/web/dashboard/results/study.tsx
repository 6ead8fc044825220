import { parse } from 'yaml';
import type { PlainMap } from '../../../scenario/read/plain-data.ts';
import type { Advice } from '../../../studies/study.ts';
import { Downloads } from '../dialogs/downloads.tsx';
import { formData } from '../forms/scenario-data.ts';
import { editData, isReadable } from '../keeping/work.ts';
import { carried } from '../page/carried.ts';
import { setupTab, showAnswers } from '../parts/screen.ts';
import { asList, asMap } from '../text/entry.ts';
import { freeName, nameOfRules } from '../text/names.ts';
import { isSame } from '../text/splice/pairing.ts';
import { withTactics } from '../text/tactics.ts';
import { workers } from '../workers/page-workers.ts';
import { Blocks } from './blocks.tsx';
import { Beside, Findings } from './findings.tsx';
import { Problems } from './status.tsx';
import { StudyForm } from './study-form.tsx';
import { answer, outdated, roughness, type StudyAnswer, studyProblems } from './study-state.ts';

export function StudyPage() {
  const found = answer.value;
  return (
    <>
      <StudyForm />
      {studyProblems.value.length > 0 && (
        <Problems title="The study could not be played." problems={studyProblems.value} />
      )}
      {outdated.value && <p class="banner">{outdated.value}</p>}
      {roughness.value && <p class="banner">{roughness.value}</p>}
      {found && (
        <article class={outdated.value ? 'stale' : undefined} aria-label="The study’s answer">
          {!found.isRough && <Verdict found={found} />}
          <Evidence found={found} />
        </article>
      )}
    </>
  );
}

/** A first look has none, since so few trials would only say that nothing is sure. */
function Verdict({ found }: { found: StudyAnswer }) {
  const { document, advice, suffering } = found;
  return (
    <>
      <section class="answer" aria-label="The verdict">
        <small>{document.subtitle}</small>
        {document.verdict && (
          <p class="verdict">
            <strong>{document.verdict}</strong>
          </p>
        )}
        {suffering && <Beside {...suffering} />}
      </section>
      <ul class="advice">
        {advice.map((each, at) => (
          <li key={each.title}>
            <h3>{each.title}</h3>
            <AdoptButton advice={each} isBest={at === 0} />
            {each.told && <p>{each.told}</p>}
          </li>
        ))}
      </ul>
      <Findings
        findings={document.findings.filter(({ text }) => !advice.some(({ told }) => told === text))}
        cautions={document.cautions}
      />
    </>
  );
}

function Evidence({ found }: { found: StudyAnswer }) {
  return (
    <>
      {found.document.sections.map(({ title, blocks }) => (
        <section key={title}>
          <h2>{title}</h2>
          <Blocks blocks={blocks} />
        </section>
      ))}
      <h2>Downloads</h2>
      <Downloads worker={workers.study} found={found} />
    </>
  );
}

/** A proposed rule or way of playing joins the scenario's own, which stay as they are written. */
function withAdvice(data: PlainMap, { title, yaml }: Advice): PlainMap {
  const advised = parse(yaml);
  const rule = asList(advised.rules).at(-1);
  if (!rule) return withTactics(data, title, advised.policy);
  const rules = asList(data.rules ?? carried('catalog').usualRules);
  const unnamed = (each: unknown) => ({ ...asMap(each), name: undefined });
  if (rules.some((each) => isSame(unnamed(each), unnamed(rule)))) return data;
  return { ...data, rules: [...rules, { ...asMap(rule), name: freeName(nameOfRules(rule), rules.map(nameOfRules)) }] };
}

function AdoptButton({ advice, isBest }: { advice: Advice; isBest: boolean }) {
  const data = formData.value?.data ?? {};
  const adopted = withAdvice(data, advice);
  if (adopted === data) return <p class="caption">It is in your scenario.</p>;
  const isRule = adopted.rules !== data.rules;
  const adopt = () => {
    editData((now) => withAdvice(now, advice));
    setupTab.value = isRule ? 'Rules' : 'Tactics';
    showAnswers('Results');
  };
  return (
    <>
      <button
        type="button"
        class={isRule && isBest ? 'primary' : undefined}
        disabled={!isReadable.value}
        onClick={adopt}
      >
        {advice.action}
      </button>
      {!isRule && (
        <p class="caption">
          They become one more way of playing, which is tried under every rule set. The results that you have stay as
          they are.
        </p>
      )}
    </>
  );
}
