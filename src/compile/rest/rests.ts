import { NEVER } from '../../engine/plan.ts';
import {
  EffectKind,
  type InterruptionRule,
  Place,
  Recharge,
  type RestPlan,
  Strain,
} from '../../engine/rest/rest-plan.ts';
import type { Character } from '../../scenario/scenario.ts';
import type { Rest } from '../../scenario/schema/rest.ts';
import { idOf, wordsOf } from '../../scenario/values/id.ts';
import type { Compilation } from '../compilation.ts';
import { compileThreshold } from '../threshold.ts';
import { compileEffects, rechargeOf } from './effects.ts';
import { compileHindrances, PLACES } from './hindrances.ts';
import { compileTasks } from './tasks.ts';

const STRAINS = { fight: Strain.Fight, damage: Strain.Damage, spell: Strain.Spell };

const placeNeededBy = ({ place }: Rest) => (place === 'anywhere' ? Place.Unsafe : PLACES[place]);

/** A character's rests, best first: the longest, then the one that asks for the safer place, then the later in the file. */
export function compileRests(character: Character, compilation: Compilation): RestPlan[] {
  if (character.traits.some((trait) => trait.never_rests)) return [];
  const ranked = Object.entries(compilation.rules.rests)
    .reverse()
    .sort(([, a], [, b]) => b.length - a.length || placeNeededBy(b) - placeNeededBy(a));
  const rankOf = (name: string | undefined) =>
    name === undefined ? -1 : ranked.findIndex(([id]) => idOf(id) === idOf(name));
  const limitOf = (rest: Rest) => (rest.limit === 'none' ? {} : rest.limit);

  return ranked.map(([id, rest], rank): RestPlan => {
    const { accounts } = compilation;
    const title = rest.title ?? wordsOf(id);
    const clause = rest.clause ?? '';
    const limit = limitOf(rest);
    const countAt = accounts.counter('rest', title, title, clause);
    const effects = compileBenefits(rest, title, character, compilation);
    const { menu, picks } = compileMenu(rest, title, character, compilation);
    const spendsFirst = effects[0]?.kind === EffectKind.SpendHitDice;
    const givesHp = [...effects, ...menu.flatMap((option) => option.effects)].some(
      ({ kind }) => kind === EffectKind.HitPoints,
    );
    return {
      title,
      clause,
      countAt,
      rank,
      length:
        character.traits.find((trait) => trait.shortens_rest?.from === rest.length)?.shortens_rest?.to || rest.length,
      place: placeNeededBy(rest),
      isLimited: rest.limit !== 'none',
      limitClause: limit.clause ?? clause,
      perDay: limit.per_day ?? NEVER,
      needsInjury: limit.after_injury ?? false,
      timesBetween: limit.between?.times ?? NEVER,
      limitResetBy: rankOf(limit.between?.rest),
      resetsLimits: ranked.some(([, other]) => rankOf(limitOf(other).between?.rest) === rank),
      deniedAtZeroHp: rest.at_zero_hp === 'denied',
      atZeroHp: compileAtZeroHp(rest, title, character, compilation),
      includes: rankOf(rest.includes?.rest),
      includesClause: rest.includes?.clause ?? clause,
      interruption: compileInterruption(rest, rankOf(rest.interruption.counts_as)),
      watch: rest.watch === 'unlimited' ? NEVER : rest.watch,
      sleep: rest.sleep,
      endsTempHp: rest.ends_temp_hp ? accounts.source(title, clause) : null,
      healsAfterDice: spendsFirst && givesHp,
      requiresHitDie: spendsFirst && rest.benefits.spend_hit_dice?.required === true,
      recharges: rechargeOf(rest.benefits),
      effects,
      menu,
      picks,
      hindrances: compileHindrances(rest, title, character, compilation),
      tasks: compileTasks(rest, title, character, compilation),
    };
  });
}

/** What the character's classes add to a long rest, at the levels that they have reached. */
function classAdditions({ classes, class_features }: Character) {
  return classes.flatMap(({ id, level, definition: { long_rest } }) =>
    class_features && long_rest && level >= long_rest.from_level ? [{ ...long_rest, id }] : [],
  );
}

function compileBenefits(rest: Rest, title: string, character: Character, compilation: Compilation) {
  const added = rechargeOf(rest.benefits) === Recharge.LongRest ? classAdditions(character) : [];
  return [
    ...compileEffects(rest.benefits, { rest: title, title, clause: rest.clause ?? '' }, character, compilation),
    ...added.flatMap(({ id, benefits = {} }) =>
      compileEffects(benefits, { rest: title, title: `${title}: ${wordsOf(id)}`, clause: '' }, character, compilation),
    ),
  ];
}

function compileMenu(
  rest: Rest,
  restTitle: string,
  character: Character,
  compilation: Compilation,
): Pick<RestPlan, 'menu' | 'picks'> {
  const own = Object.entries(rest.menu);
  const added = own.length > 0 ? classAdditions(character).flatMap(({ menu = {} }) => Object.entries(menu)) : [];
  const options = [...own, ...added].map(([id, { title = wordsOf(id), clause = '', gives }]) => ({
    id: idOf(id),
    title,
    clause,
    countAt: compilation.accounts.counter('option', restTitle, title, clause),
    effects: compileEffects(
      gives,
      { rest: restTitle, title: `${restTitle}: pick ${title}`, clause },
      character,
      compilation,
    ),
  }));
  const picks = compilation
    .policyOf(character)
    .long_rest_choice?.flatMap(({ take, when_missing }) =>
      options.filter(({ id }) => id === take).map((option) => ({ option, threshold: compileThreshold(when_missing) })),
    );
  return { menu: options.filter(({ effects }) => effects.length > 0), picks: picks ?? null };
}

function compileAtZeroHp(
  { at_zero_hp: rule, clause: own }: Rest,
  rest: string,
  character: Character,
  compilation: Compilation,
) {
  if (typeof rule === 'string') return null;
  const clause = rule.clause ?? own ?? '';
  const effects = compileEffects(
    rule.gives,
    { rest, title: `${rest} at 0 hit points`, clause },
    character,
    compilation,
  );
  return { effects, wakes: rule.wakes_on_their_own, clause };
}

function compileInterruption({ interruption, clause }: Rest, countsAs: number): InterruptionRule {
  return {
    clause: interruption.clause ?? clause ?? '',
    tolerates: interruption.tolerates,
    stoppedBy: interruption.stopped_by.reduce((bits, strain) => bits | STRAINS[strain], Strain.None),
    resumes: interruption.after_stopping === 'resume',
    extraTime: interruption.extra_time,
    countsAs,
  };
}
