import { sumBy } from 'es-toolkit/math';
import { either, listed, withArticle } from '../../game/names.ts';
import { type Arm, type Metric, PARTY } from '../../run/results.ts';
import { claimOf, levelOf, type RunFinding } from './claim.ts';
import { type Evidence, isSlotsOfALevel, ranked } from './evidence.ts';
import { armName, armNames, poolInterval } from './phrases.ts';
import { roughly, sentences } from './wording.ts';

/** Slots of a level are lost when the living end with this share of them gone, and nights gave back so few of those spent. */
const GONE = 0.25;
const HARDLY = 0.1;

interface Loss {
  readonly arm: Arm;
  readonly slots: Metric;
  readonly gone: number;
  /** The share of those spent that came back overnight. */
  readonly returned: number;
}

/** Slot levels that the nights never give back. On an expedition, it is the party that chooses when they do. */
export function findLostSlots(evidence: Evidence): RunFinding[] {
  if (evidence.hasExpeditions) return [];
  const { arms, results, lastDawn } = evidence;
  const levels = results.metrics.filter((metric) => metric.character !== PARTY && isSlotsOfALevel(metric));
  const losses = arms
    .flatMap((arm) => levels.map((slots) => lossOf(evidence, arm, slots)))
    .filter(({ gone, returned }) => gone >= GONE && returned < HARDLY);
  const [worst] = ranked(losses, ({ gone, slots }) => Math.round(20 * gone) + Number(slots.metric.at(-1)) / 10);
  if (!worst) return [];

  const { arm, slots } = worst;
  const sameArm = losses.filter((loss) => loss.arm === arm);
  const own = sameArm.filter((loss) => loss.slots.character === slots.character);
  const otherCasters = [...new Set(sameArm.map((loss) => loss.slots.character))].filter(
    (name) => name !== slots.character,
  );
  const otherArms = [...new Set(losses.map((loss) => loss.arm))].filter((other) => other !== arm);
  const never = own.every(({ returned }) => returned < 1e-9) ? 'never' : 'hardly ever';
  const kinds = either(own.map((loss) => loss.slots.title.replace(/ slots$/, '')));
  const left = roughly(evidence.share(arm, slots, lastDawn));
  const text = sentences(
    `Under ${armName(arm)}, a night ${never} gives ${slots.character} back ${withArticle(kinds)} slot.`,
    `At the last dawn they have ${left} of their ${slots.title}.`,
    otherCasters.length > 0 && `Some of the slots of ${listed(otherCasters, 4)} go the same way.`,
    otherArms.length > 0 && `Slots also fail to return under ${armNames(otherArms)}.`,
  );
  return [
    {
      topic: 'Slots that do not come back',
      text,
      interval: poolInterval(evidence.at(arm, slots, lastDawn)),
      claim: claimOf(evidence, arm, { what: 'the share left', unit: 'share', measure: levelOf(slots, lastDawn) }),
      chart: 'slots-by-level',
      // The pace has told of slots that run out.
      isAside: true,
      // They are only a part of the caster's magic.
      size:
        sumBy(own, ({ gone, slots }) => gone * weightOf(slots)) /
        sumBy(
          levels.filter(({ character }) => character === slots.character),
          weightOf,
        ),
    },
  ];
}

function weightOf({ metric, full }: Metric): number {
  return Number(metric.at(-1)) * full;
}

function lossOf(evidence: Evidence, arm: Arm, slots: Metric): Loss {
  const { dawns, lastDawn } = evidence;
  const dead = evidence.metric(slots.character, 'dead');
  const alive = 1 - (dead ? evidence.share(arm, dead, lastDawn) : 0);
  const gone = alive - evidence.share(arm, slots, lastDawn);
  const overnight = (dawn: number) => evidence.share(arm, slots, dawn) - evidence.share(arm, slots, dawn - 1);
  const back = sumBy(dawns.slice(1), (dawn) => Math.max(0, overnight(dawn)));
  return { arm, slots, gone, returned: back / (back + gone) };
}
