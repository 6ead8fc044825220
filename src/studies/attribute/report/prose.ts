import type { Finding } from '../../../analysis/findings/finding.ts';
import { isClear } from '../../../analysis/findings/phrases.ts';
import { counted } from '../../../analysis/findings/wording.ts';
import type { Measure } from '../../../analysis/outcome.ts';
import { capitalize, listed } from '../../../game/names.ts';
import { evidenceNeeded } from '../../../stats/evidence.ts';
import { Z_95 } from '../../../stats/intervals.ts';
import type { Prose } from '../../report/study-document.ts';
import { NOTICEABLE, Scale, trialsText, whenTaken } from '../../report/wording.ts';
import type { Attribution } from '../attribute.ts';
import type { Clause } from '../clauses.ts';
import type { Gap, Share } from '../gap.ts';

const MOST_CLAUSES_TOLD = 5;
const FEW_CLAUSES = 3;
const RISK = 0.05;
/** A clause is told of if it is this large beside the largest. */
const WORTH_TELLING = 0.05;

export function attributeProse({ outcome, gaps }: Attribution): Prose {
  const trials = gaps.map((gap) => gap.trials);
  const sampled = gaps.filter(({ isExact }) => !isExact).map(({ rules }) => rules);
  return {
    kind: 'Which clause did it',
    subtitle: `${capitalize(new Scale(outcome).noun)}${whenTaken(outcome)}, from ${trialsText(trials)}`,
    verdict: attributeVerdict(gaps, outcome),
    findings: attributeFindings(gaps, outcome),
    method: [
      "Mixes of the two rule sets are played on the same luck, and the players adapt to each mix. A clause's share is what adopting it changes, on average over every order in which the clauses could be adopted: its Shapley value. The shares add up to the gap.",
      'Clauses work together, so a share is not what changing that one clause alone would do. To learn that, write the change as a variant and run it.',
      sampled.length === 0
        ? 'Every mix was played, so the intervals cover the luck of the dice alone.'
        : `For ${listed(sampled)} there are too many mixes to play them all. Random orders were played, and the intervals cover that sampling as well as the dice.`,
    ],
  };
}

export function clauseLabel({ title, names }: Clause): string {
  return names.length > 0 ? `${title} (${names.join(', ')})` : title;
}

/** A clause's part of the gap, which means little when the gap itself may be 0. */
export function partOf(share: Share, gap: Gap): number | undefined {
  return isClear(gap) ? share.mean / gap.mean : undefined;
}

/** The largest gap and its main causes, in two or three sentences. */
function attributeVerdict(gaps: readonly Gap[], outcome: Measure): string {
  const scale = new Scale(outcome);
  const gap = gaps.reduce((widest, each) => (Math.abs(each.mean) > Math.abs(widest.mean) ? each : widest));
  const [from, to] = [gap.from, gap.from + gap.mean].map((mean) => scale.amount(scale.place(mean, outcome)));
  const opening = `${gaps.length > 1 ? 'The widest gap is under' : 'Under'} ${gap.rules}${gaps.length > 1 ? ', where' : ''} ${scale.noun} is ${to}, against ${from} under ${gap.baseline}.`;
  if (!isClear(gap)) return `${opening} That is no clear gap, so no clause is to blame.`;
  const [main, next] = gap.shares.filter((share) => isClear(share) && share.mean / gap.mean > 0);
  if (!main) return `${opening} These trials are too few to say which clause does it.`;
  const part = (share: Share) => {
    const size = Math.round((100 * share.mean) / gap.mean);
    return `“${clauseLabel(share)}”, ${size > 100 ? 'which more than accounts for' : `with ${size}% of`} the gap`;
  };
  return `${opening} The ${(2 * main.mean) / gap.mean >= 1 ? 'main' : 'largest'} cause is the clause ${part(main)}.${next ? ` Next comes ${part(next)}.` : ''}`;
}

/** Each gap, and then the causes of them all by size. */
function attributeFindings(gaps: readonly Gap[], outcome: Measure): Finding[] {
  const each = gaps.map((gap) => gapFindings(gap, outcome));
  const bySize = (a: Finding, b: Finding) => b.size - a.size;
  return [
    ...each.flatMap((findings) => findings.slice(0, 1)).sort(bySize),
    ...each.flatMap((findings) => findings.slice(1)).sort(bySize),
  ];
}

/** Of many clauses that do nothing, one will often have an interval that just misses 0. */
function mayBeLuck({ mean, ci_low, ci_high }: Share, { shares }: Gap): boolean {
  const error = (ci_high - ci_low) / (2 * Z_95);
  return shares.length > FEW_CLAUSES && (mean / error) ** 2 / 2 < evidenceNeeded(RISK, shares.length);
}

function gapFindings(gap: Gap, outcome: Measure): Finding[] {
  const { baseline, rules, shares, idle } = gap;
  const scale = new Scale(outcome);
  const whole = scale.of(gap, outcome);
  const from = scale.place(gap.from, outcome);
  const clauses = shares.length + idle.length;
  const count =
    clauses === 0
      ? 'Their rules of resting are the same.'
      : `They differ in ${counted(clauses, 'clause')}, of which ${shares.filter(isClear).length || 'none'} clearly moved this figure.`;
  const size = isClear(gap) ? `a gap of ${scale.distance(whole.mean)}` : 'no clear gap';
  const overall = {
    topic: `${rules} against ${baseline}`,
    text: `${capitalize(scale.noun)} is ${scale.amount(from + whole.mean, 1)} under ${rules} against ${scale.amount(from, 1)} under ${baseline}: ${size}. ${count}`,
    interval: scale.luckIn(whole, 'that gap'),
    size: Math.abs(gap.mean) / outcome.full,
  };
  const largest = Math.abs(shares[0]?.mean ?? 0);
  const told = shares.filter(
    (share) => isClear(share) && Math.abs(share.mean) >= Math.min(WORTH_TELLING * largest, NOTICEABLE * outcome.full),
  );
  const causes = told.slice(0, MOST_CLAUSES_TOLD).map((share) => {
    const figure = scale.of(share, outcome);
    const part = partOf(share, gap);
    const role =
      part === undefined
        ? ''
        : part < 0
          ? ', and so narrows the gap'
          : `, which is ${Math.round(100 * part)}% of the gap`;
    return {
      topic: share.title,
      text: `${clauseLabel(share)}, as ${rules} has it, ${share.mean > 0 ? 'raises' : 'lowers'} ${scale.noun} by ${scale.distance(figure.mean)}${role}.${mayBeLuck(share, gap) ? ` Among so many clauses, that may be luck.` : ''}`,
      interval: scale.luckIn(figure, 'that'),
      size: Math.abs(share.mean) / outcome.full,
    };
  });
  return [overall, ...causes];
}
