import { NEVER } from '../../engine/plan/measures.ts';
import { wantsHitDie } from '../../engine/policy/needs.ts';
import { bestAt, rollCheck } from '../../engine/rules/d20.ts';
import { hasSupply, useSupply } from '../../engine/rules/supplies.ts';
import type { Recovery } from '../../engine/state/benefit.ts';
import { withArticle } from '../../game/names.ts';
import { benefitKind } from '../benefit-kind.ts';
import { hitDiceRecovery } from './hit-dice.ts';
import { spendWhileWanted } from './spend-hit-dice.ts';

export const treatment = benefitKind({
  schema: ({ noneOr, id, checkSchema, duration, whole, flag }) =>
    noneOr(
      'A check with a kit that lets a hurt character spend hit dice, even at 0 hit points. Whoever is best ' +
        "at it tries once for each injury, if the patient still wants a die after the rest's own.",
      {
        gear: id.describe('The kit, of which each try takes a use.'),
        check: checkSchema.describe('The check that the treatment must pass.'),
        within: duration.describe('The longest time from the injury to the start of the rest.'),
        hit_dice: whole(0, 20).default(1).describe('The dice that a success allows.'),
        one_more_per: whole(1, 50)
          .optional()
          .meta({ title: 'One more die for each', description: 'One more die for each this many points over the DC.' }),
        on_top: flag.default(true).meta({
          title: "On top of the rest's dice",
          description: "Otherwise the rest's own dice count toward these.",
        }),
      },
    ),
  doing: 'treatment',
  word(written, { sentences, counted, duration, gear, check, onTerms }) {
    if (written === 'none') return 'There is no treatment with a kit.';
    const { within, hit_dice, one_more_per: step, on_top } = written;
    const more = step === undefined ? '' : `, and 1 more for each full ${counted(step, 'point')} over the DC`;
    const says = sentences(
      `If you were hurt in the ${duration(within)} before the rest, someone may treat you with one use of ${gear(written.gear)}`,
      `and ${check(written.check)}. On a success you may spend ${counted(hit_dice, 'hit die', 'hit dice')}${more}, even at 0 hit points.`,
      on_top ? "These come on top of the rest's own dice." : "The rest's own dice count toward these.",
    );
    return onTerms(written, says);
  },
  compile(written, site) {
    if (written === 'none') return null;
    const { within, hit_dice, one_more_per: step, on_top, only_if, costs, clause } = written;
    const kit = site.item(written.gear);
    const check = site.check(written.check);
    const title = site.itemTitle(kit);
    const recovery: Recovery = {
      ...hitDiceRecovery,
      // One try for each wound, by whoever is best at it, when the patient still wants a die.
      give(rester, _allowance, { source }) {
        const { hero: patient } = rester;
        const { world } = patient;
        if (rester.clockAtStart - patient.hurtAt > within || !hasSupply(world, kit) || !wantsHitDie(rester)) return 0;
        const medic = bestAt(patient.allies, check);
        if (medic === null) return 0;
        patient.hurtAt = -NEVER;
        world.journal?.push({ kind: 'treatment', who: patient.name, medic: medic.name, clause: source.clause });
        const margin = rollCheck(medic, check);
        useSupply(world, kit);
        const earned = margin < 0 ? 0 : hit_dice + (step === undefined ? 0 : (margin / step) | 0);
        spendWhileWanted(rester, on_top ? earned : earned - (rester.hitDiceSpent - rester.spentEarlier), source);
        return 1;
      },
      wanted: () => 0,
      foresee() {},
    };
    const apart = { source: title, doing: `treatment with ${withArticle(title)}` };
    return site.benefit({ amount: 1, only_if, costs, clause }, recovery, { spendsHitDice: true, apart });
  },
});
