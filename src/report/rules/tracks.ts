// Tracks and dying in plain English.

import { counted, sentences } from '../../analysis/findings/wording.ts';
import { ABILITY_NAMES } from '../../game/abilities.ts';
import { capitalize, idOf, listed, withArticle, wordsOf } from '../../game/names.ts';
import { EXHAUSTION, OCCASIONS, type OccasionName } from '../../game/tracks.ts';
import type { Rules } from '../../scenario/schema/rule-set.ts';
import type { Dying, Track } from '../../scenario/schema/track.ts';
import { wordAmount } from './amounts.ts';
import { wordEffect } from './effects.ts';
import { wordFormula } from './formulas.ts';
import type { Chapter, Provision } from './provision.ts';
import { levelsOf, wordCondition } from './terms.ts';

const WHEN: Record<OccasionName, string> = {
  dropping: 'when you drop to 0 hit points',
  getting_up: 'when you get up from 0 hit points',
  failed_death_save: 'for each failed death save',
  critical_hit: 'when you take a critical hit',
  bloodied: 'when you fall to half your hit points or fewer',
  ally_drops: 'when an ally drops to 0 hit points',
  ally_dies: 'when an ally dies',
  turn: 'at the start of each of your turns',
  fight: 'at the end of each fight',
  fleeing: 'when you flee a fight',
  dawn: 'at each dawn',
  being_raised: 'when you are raised from the dead',
  healed: 'each time that a spell, a feature or an item heals you',
};

/** A save spares you what you would gain or lose, and is needed for what you would remove or regain. */
export function wordOccasions(
  verb: 'gain' | 'remove' | 'lose' | 'regain',
  noun: Parameters<typeof wordAmount>[1],
  written: Track['gained'] = {},
): Provision[] {
  return OCCASIONS.flatMap((occasion) => {
    const change = written[occasion];
    if (change === undefined) return [];
    const { amount, only_if, save } = change;
    const condition = wordCondition(only_if);
    const saving =
      save && `you pass ${withArticle(ABILITY_NAMES[save.ability])} save whose DC is ${wordFormula(save.dc)}`;
    const parts = [
      `You ${verb} ${wordAmount(amount, noun)} ${WHEN[occasion]}`,
      condition && `if ${condition}`,
      saving && `${verb === 'gain' || verb === 'lose' ? 'unless' : 'provided that'} ${saving}`,
    ];
    return { topic: `${verb} ${WHEN[occasion]}`, says: `${parts.filter(Boolean).join(', ')}.` };
  });
}

export function wordTrack(name: string, track: Track): Chapter {
  const { title = wordsOf(name), clause, levels, each_level, from_level = {}, adds_to, gained, removed } = track;
  const id = idOf(name);
  const isExhaustion = id === EXHAUSTION;
  const provisions: Provision[] = [
    {
      topic: 'levels',
      says: sentences(
        isExhaustion && idOf(title) !== id && 'It takes the place of exhaustion.',
        levels === undefined ? "It has the edition's levels." : `It has ${counted(levels, 'level')}.`,
        (track.kills ?? isExhaustion) ? 'The last kills you.' : isExhaustion && 'The last does not kill you.',
        isExhaustion && !each_level && !track.from_level && "Their effects are the edition's.",
      ),
      clause,
    },
    { topic: 'each level', says: each_level ? `For each level: ${wordEffect(each_level)}.` : '' },
    ...Object.entries(from_level).map(([level, effect]) => ({
      topic: `from level ${level}`,
      says: `From level ${level}: ${wordEffect(effect)}.`,
    })),
    {
      topic: 'counting as another',
      says: adds_to ? `Its levels count as ${levelsOf(adds_to).many} too, though they never kill you that way.` : '',
    },
    ...wordOccasions('gain', { ...levelsOf(id), all: `every level of ${wordsOf(id)}` }, gained),
    ...wordOccasions('remove', levelsOf(id), removed),
  ];
  return { id: `track ${id}`, title: capitalize(title), provisions: provisions.filter(({ says }) => says) };
}

export function wordDying({
  dc,
  successes,
  failures,
  first_save = {},
  killed_outright_if,
  clause,
}: Dying): Provision[] {
  const edges = (['advantage', 'disadvantage'] as const).flatMap((edge) => {
    const condition = wordCondition(first_save[`${edge}_if`]);
    return condition ? `${edge} if ${condition}` : [];
  });
  const killing = wordCondition(killed_outright_if);
  const saves = sentences(
    dc !== undefined && `A death save has a DC of ${dc}.`,
    successes !== undefined && `You are stable after ${counted(successes, 'successful death save')}.`,
    failures !== undefined && `You die after ${counted(failures, 'failed death save')}.`,
  );
  return [
    { topic: 'death saves', says: saves, clause },
    {
      topic: 'first death save',
      says: edges.length > 0 ? `Your first death save has ${edges.join(', and ')}.` : '',
      clause,
    },
    {
      topic: 'instant death',
      says: killing && `Dropping to 0 hit points kills you outright only if ${killing}.`,
      clause,
    },
  ];
}

export function wordSpellPoints(rule: Rules['spell_points']): Provision {
  const says = !rule
    ? ''
    : sentences(
        'You have spell points in place of spell slots: as many as all your slots would cost.',
        `From 1st level up, a spell costs ${listed(Object.values(rule.costs).map(String))} points.`,
        'What would return a slot returns its points.',
        rule.once_from_level !== undefined &&
          `From level ${rule.once_from_level} up, you can cast one spell of each level between long rests.`,
      );
  return { topic: 'spell points', says, clause: rule?.clause };
}

/** Puts each track's title where the rules speak of levels of it. */
export function withTrackTitles(provision: Provision, tracks: Rules['tracks']): Provision {
  const says = Object.entries(tracks).reduce((text, [name, { title }]) => {
    const pattern = new RegExp(`(?<=levels? of )${wordsOf(idOf(name))}(?![\\p{L}\\p{N}])`, 'gu');
    return title === undefined ? text : text.replace(pattern, () => title);
  }, provision.says);
  return { ...provision, says, parts: (provision.parts ?? []).map((part) => withTrackTitles(part, tracks)) };
}
