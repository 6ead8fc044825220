import { counted, sentences } from '../../analysis/findings/wording.ts';
import { idOf, withArticle, wordsOf } from '../../game/names.ts';
import { describeDuration } from '../../game/time.ts';
import type { English, WrittenBenefit } from '../../mechanics/benefit-kind.ts';
import { BENEFIT_KEYS, BENEFITS, type BenefitKey, type WrittenBenefits } from '../../mechanics/benefits.ts';
import type { Benefits } from '../../scenario/schema/benefits.ts';
import { ordinal } from '../english.ts';
import { wordAmount } from './amounts.ts';
import { wordHealing } from './formulas.ts';
import { gearName, wordCheck } from './names.ts';
import type { Provision } from './provision.ts';
import { wordCondition, wordCosts } from './terms.ts';

function onTerms(
  { only_if, costs, costs_each }: Pick<WrittenBenefit, 'only_if' | 'costs' | 'costs_each'>,
  says: string,
) {
  const condition = wordCondition(only_if);
  return sentences(
    condition
      ? `If ${condition}, ${says.replace(/^If/, 'and if').replace(/^./, (first) => first.toLowerCase())}`
      : says,
    costs && `This costs you ${wordCosts(costs)}.`,
    costs_each && `Each one costs you ${wordCosts(costs_each)}.`,
  );
}

const ENGLISH: English = {
  gain(written, verb, noun, how = '') {
    const { amount, at_least, at_most } = written;
    if (amount === 'none') return `You ${verb} no ${noun.many}.`;
    const bounds = [at_least !== undefined && `at least ${at_least}`, at_most !== undefined && `at most ${at_most}`];
    const within = bounds.some(Boolean) ? ` (${bounds.filter(Boolean).join(', ')})` : '';
    return onTerms(written, `You ${verb} ${wordAmount(amount, noun)}${within}${how}.`);
  },
  onTerms,
  healing: wordHealing,
  amount: wordAmount,
  sentences,
  counted,
  ordinal,
  duration: describeDuration,
  check: wordCheck,
  gear: (id) => withArticle(gearName(id)),
};

/** One provision for each benefit that is written, in the order of paying out. */
export function wordBenefits(benefits: Benefits): Provision[] {
  return BENEFIT_KEYS.flatMap((key) => provisionFor(key, benefits[key]));
}

function provisionFor<Key extends BenefitKey>(key: Key, benefit: WrittenBenefits[Key] | undefined): Provision[] {
  if (benefit === undefined) return [];
  const topic = key.replace('temp_', 'temporary_').replace('hp', 'hit points').replaceAll('_', ' ');
  if (key === 'resources' || key === 'tracks') {
    return Object.entries(benefit as WrittenBenefits['resources']).map(([name, each]) => ({
      topic: wordsOf(idOf(name)),
      says: BENEFITS[key].word({ [name]: each } as WrittenBenefits[Key], ENGLISH),
      clause: each.clause,
    }));
  }
  const { clause }: { clause?: string | undefined } = Object(benefit);
  return [{ topic, says: BENEFITS[key].word(benefit, ENGLISH), clause }];
}
