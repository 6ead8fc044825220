import { sentences } from '../../analysis/findings/wording.ts';
import { capitalize, either, idOf, listed, withArticle, wordsOf } from '../../game/names.ts';
import type { Hindrance, Rest } from '../../scenario/schema/rest.ts';
import { wordBenefits } from './benefits.ts';
import { checkName, gearName, wordAdvantage, wordPlaces } from './names.ts';
import type { Provision } from './provision.ts';
import { wordCondition, wordGains } from './terms.ts';

const armorName = (category: string) => (category === 'none' ? 'no' : category);

export function wordHindrance(id: string, hindrance: Hindrance, rest: Rest): Provision {
  const { title = wordsOf(id), clause, in_armor, in_place, unless_check, unless_using } = hindrance;
  const when = [
    ...(in_armor ? [`sleep in ${either(in_armor.map(armorName))} armor`] : []),
    ...(in_place ? [`rest ${wordPlaces(in_place)}`] : []),
  ];
  const unless = [
    ...(unless_using === undefined ? [] : [`you take one use of the party's ${gearName(unless_using)}`]),
    ...(unless_check ? [wordEscape(unless_check)] : []),
  ];
  const own = wordCondition(hindrance.only_if);
  const conditions = [
    ...(when.length + own.length > 0
      ? [`if ${[when.length > 0 && `you ${listed(when)}`, own].filter(Boolean).join(', and ')}`]
      : []),
    ...(unless.length > 0 ? [`unless ${unless.join(', or ')}`] : []),
  ];
  return {
    topic: wordsOf(idOf(id)),
    says: `${capitalize(title)}. ${capitalize(conditions.join(', then ') || 'always')}:`,
    clause,
    parts: wordPenalties(hindrance, rest),
  };
}

function wordEscape(check: NonNullable<Hindrance['unless_check']>): string {
  const who = check.rolled_by === 'best' ? 'the member of the party who is best at it passes' : 'you pass';
  const dcs =
    typeof check.dc === 'number'
      ? [check.dc]
      : Object.entries(check.dc).map(([armor, dc]) => `${dc} in ${armorName(armor)} armor`);
  return `${who} ${withArticle(checkName(check))} of DC ${either(dcs.map(String))}${wordAdvantage(check)}`;
}

function wordPenalties(hindrance: Hindrance, rest: Rest): Provision[] {
  const options = Object.values(rest.menu);
  const { benefits, pick = benefits, halves_pick_of: halved = [], instead = {} } = hindrance;
  const gains = wordGains(hindrance);
  const halves = `pick of ${either(halved.map(wordsOf))}`;
  const onPick = sentences(
    pick === 'lost'
      ? `Your pick gives nothing${halved.length > 0 ? `, unless it is a ${halves}, which is halved, rounding up.` : '.'}`
      : halved.length > 0 && `A ${halves} is halved, rounding up.`,
    pick === 'kept' && benefits === 'lost' && 'You keep your pick.',
  );
  const usual = [rest.benefits, ...options.map(({ gives }) => gives)].flatMap(wordBenefits);
  const replacements = wordBenefits(instead).filter(
    ({ topic }) => benefits === 'lost' || usual.some((each) => each.topic === topic),
  );
  const penalties = [
    { topic: 'benefits', says: benefits === 'lost' ? "You lose the rest's benefits." : '' },
    { topic: 'pick', says: options.length > 0 ? onPick : '' },
    ...replacements.map((each) => ({
      ...each,
      says: `In place of the usual: ${each.says.replace(/^./, (first) => first.toLowerCase())}`,
    })),
    {
      topic: 'gaining exhaustion',
      says: gains.length > 0 ? `You gain ${listed(gains)}.` : '',
    },
  ].filter(({ says }) => says);
  return penalties.length > 0 ? penalties : [{ topic: 'benefits', says: 'Nothing changes.' }];
}
