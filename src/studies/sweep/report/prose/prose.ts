import type { Finding } from '../../../../analysis/findings/finding.ts';
import { counted } from '../../../../analysis/findings/wording.ts';
import { PACE, POOL_PICKS } from '../../../../analysis/measures.ts';
import { listed } from '../../../../game/names.ts';
import { describeCell } from '../../../question/vary.ts';
import { MOST_FINDINGS, type Prose } from '../../../report/study-document.ts';
import { trialsText } from '../../../report/wording.ts';
import type { Sweep } from '../../sweep.ts';
import { pointsOf } from '../points.ts';
import { breakdownFindings } from './breakdowns.ts';
import { gapsOf } from './gaps.ts';
import { paceFindings } from './pace.ts';
import { poolPickFindings } from './pool-picks.ts';
import { trendsOf } from './trends.ts';
import { sweepVerdict } from './verdict.ts';

export function sweepProse(sweep: Sweep): Prose {
  const { axes, cells } = sweep;
  const trials = trialsText(cells.flatMap((cell) => [cell.trials, cell.fewestTrials]));
  return {
    kind: 'Sweep',
    subtitle: `${counted(cells.length, 'case')} of ${listed(axes.map(({ name }) => name))}, with ${trials} each`,
    editions: axes.find(({ name }) => name === 'edition')?.values.map(String) ?? [],
    verdict: sweepVerdict(sweep),
    findings: findingsOf(sweep),
    method: [
      'Every case, rule set and policy is played on the same luck, so the differences between them are surer than the figures themselves.',
      `The assumptions below are those of the first case, ${describeCell(cells[0]?.values ?? {})}. sweep.csv has every figure at every dawn and dusk.`,
    ],
  };
}

/** The first subject is the question asked, so its findings lead, and are given even when nothing moves. */
function findingsOf(sweep: Sweep): Finding[] {
  const bySize = (findings: Finding[]) => findings.sort((a, b) => b.size - a.size);
  const firstFigure = sweep.subjects.findIndex((subject) => typeof subject !== 'string' && subject !== PACE);
  const [leading = [], ...others] = sweep.subjects.map((subject, at) =>
    typeof subject === 'string'
      ? breakdownFindings(sweep, subject)
      : subject === PACE
        ? paceFindings(sweep)
        : subject.metric === POOL_PICKS
          ? poolPickFindings(sweep, subject)
          : pointsOf(sweep, subject).length === 0
            ? []
            : [...gapsOf(sweep, subject, at === firstFigure), ...trendsOf(sweep, subject, at === 0)],
  );
  // These tell of the other figures themselves, as what the picks cost.
  if (leading.length > 1 && Object(sweep.subjects[0]).metric === POOL_PICKS) return leading;
  const ranked = others.map(bySize);
  const largestOfEach = ranked.flatMap((findings) => findings.slice(0, 1));
  const theRest = bySize(ranked.flatMap((findings) => findings.slice(1)));
  // Each other subject keeps a place, as far as that leaves half of them to the first.
  const places = Math.max(MOST_FINDINGS / 2, MOST_FINDINGS - largestOfEach.length);
  const own = bySize(leading);
  return [...own.slice(0, places), ...largestOfEach, ...own.slice(places), ...theRest];
}
