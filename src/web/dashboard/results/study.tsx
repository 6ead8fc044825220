import type { PlainMap } from '../../../scenario/read/plain-data.ts';
import type { Advice } from '../../../studies/study.ts';
import { Downloads } from '../dialogs/downloads.tsx';
import { formData } from '../forms/scenario-data.ts';
import { editData, isReadable } from '../keeping/work.ts';
import { carried } from '../page/carried.ts';
import { setupTab, showAnswers } from '../parts/screen.ts';
import { withAdvice } from '../text/advice.ts';
import { workers } from '../workers/page-workers.ts';
import { Beside, Blocks, Findings } from './report-parts.tsx';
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
          <Sections found={found} />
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

function Sections({ found }: { found: StudyAnswer }) {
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

function AdoptButton({ advice, isBest }: { advice: Advice; isBest: boolean }) {
  const data = formData.value?.data ?? {};
  const advised = (old: PlainMap) => withAdvice(old, advice, carried('catalog').usualRules);
  const adopted = advised(data);
  if (adopted === data) return <p class="caption">It is in your scenario.</p>;
  const isRule = adopted.rules !== data.rules;
  const adopt = () => {
    editData(advised);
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
