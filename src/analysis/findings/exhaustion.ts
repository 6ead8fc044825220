import { capitalize } from '../../game/names.ts';
import type { Arm } from '../../run/results.ts';
import { chartOfTrack } from './chart-names.ts';
import { claimOf, gapClaimOf, gapOf, levelOf, type RunFinding } from './claim.ts';
import { type Evidence, ranked } from './evidence.ts';
import { armName, armNames, isClear, reaches } from './phrases.ts';
import { counted, figure } from './wording.ts';

const LEAST_LEVELS = 0.25;
const ALIKE = 0.1;
/** Such a share of a track's levels counts as much as a pool that is wholly empty. */
const CRIPPLING_SHARE = 0.5;

/** Who wakes most exhausted, and when, and the same for each other track. */
export function findExhaustion(evidence: Evidence): RunFinding[] {
  const tracks = new Set(evidence.results.metrics.filter(({ isTrack }) => isTrack).map(({ metric }) => metric));
  return [...tracks].flatMap((id) => findWorstOf(id, evidence));
}

function findWorstOf(id: string, evidence: Evidence): RunFinding[] {
  const { arms, characters, dawns, lastDawn, hasExpeditions, baseline } = evidence;
  const metrics = characters.flatMap((character) => evidence.metric(character, id) ?? []);
  const peaks = arms.flatMap((arm) =>
    metrics.flatMap((metric) => {
      const levels = (dawn: number) => evidence.at(arm, metric, dawn).mean;
      return ranked(dawns.slice(1), levels)
        .slice(0, 1)
        .map((dawn) => ({ arm, metric, dawn, levels: levels(dawn) }));
    }),
  );
  const [worst] = ranked(peaks, ({ levels }) => levels);
  if (!worst || worst.levels < LEAST_LEVELS) return [];

  const { arm, metric, dawn, levels } = worst;
  const name = metric.title.replace(/^Levels of /, '');
  // On the same day of an expedition, another arm may be long finished.
  const levelsUnder = (other: Arm) =>
    Math.max(...(hasExpeditions ? dawns.slice(1) : [dawn]).map((each) => evidence.at(other, metric, each).mean));
  const [best] = ranked(
    arms.filter((other) => other !== arm),
    (other) => -levelsUnder(other),
  );
  const isAlike = best !== undefined && levels - levelsUnder(best) < ALIKE;
  const against =
    best && !isAlike
      ? `, against ${hasExpeditions ? 'a peak of ' : ''}${figure(levelsUnder(best))} under ${armName(best)}`
      : '';
  const held =
    hasExpeditions && !evidence.inStep.includes(dawn) ? ' A trial that is over by then counts as it ended.' : '';
  const { ci_low, ci_high } = evidence.at(arm, metric, dawn);
  const state = `${metric.character} ${reaches(dawn, lastDawn)} with ${counted(levels, 'level')} of ${name} on average`;
  const isGap = best === baseline && !isAlike && !hasExpeditions && isClear(evidence.gap(arm, metric, dawn));
  return [
    {
      topic: capitalize(name),
      text: `Under ${armName(arm)}, ${state}${against}.${isAlike ? ` It is much the same under ${armNames(arms.filter((other) => other !== arm))}.` : ''}${held}`,
      isWorse: true,
      interval: `${levels.toFixed(2)} levels, with a 95% interval of ${ci_low.toFixed(2)} to ${ci_high.toFixed(2)}.`,
      gist: isGap ? `${state}, against ${figure(levelsUnder(baseline))}` : undefined,
      claim: isGap
        ? gapClaimOf(evidence, arm, gapOf(metric, dawn), 'level')
        : claimOf(evidence, arm, { what: 'that average', unit: 'level', measure: levelOf(metric, dawn) }),
      chart: chartOfTrack(id),
      // In a comparison, what the rules do not change is only background.
      size: Math.min(1, levels / (CRIPPLING_SHARE * metric.full)) * (isAlike ? 0.1 : 1),
    },
  ];
}
