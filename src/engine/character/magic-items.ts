import { ItemWork } from '../rest/rest-plan.ts';
import { addSupply } from '../supplies.ts';
import type { Trial } from '../trial.ts';
import { bestAt, rollCheck } from './d20.ts';
import { type Hero, ItemState } from './hero.ts';
import { reassess } from './reassess.ts';

export function findItem(trial: Trial, hero: Hero, item: number): void {
  const { title, isMagic } = trial.plan.items[item]!;
  trial.journal?.push({ kind: 'item', who: hero.name, item: title, now: 'found' });
  if (!isMagic) addSupply(trial, item, 1);
  else if (hero.items[item] === ItemState.Lacking) {
    hero.items[item] = ItemState.Unidentified;
    hero.altered = true;
  }
}

/** Works on one item, and returns how many were worked on. Attuning comes first, since it brings a bonus at once. */
export function workOnItem(trial: Trial, hero: Hero, work: ItemWork): number {
  if (!hero.altered) return 0;
  return (work & ItemWork.Attune && attune(trial, hero)) || (work & ItemWork.Identify && identify(trial, hero)) ? 1 : 0;
}

function identify(trial: Trial, hero: Hero): boolean {
  const item = hero.items.indexOf(ItemState.Unidentified);
  if (item < 0) return false;
  const { title, identify: check, needsAttunement } = trial.plan.items[item]!;
  if (check && rollCheck(trial, bestAt(trial, check) ?? hero, check) < 0) return true;
  hero.items[item] = needsAttunement ? ItemState.Unattuned : ItemState.Working;
  trial.journal?.push({ kind: 'item', who: hero.name, item: title, now: 'identified' });
  reassess(trial, hero);
  return true;
}

function attune(trial: Trial, hero: Hero): boolean {
  const { items, edition } = trial.plan;
  const item = hero.items.indexOf(ItemState.Unattuned);
  if (item < 0) return false;
  let attuned = 0;
  for (let at = 0; at < items.length; at++)
    if (items[at]!.needsAttunement && hero.items[at] === ItemState.Working) attuned++;
  if (attuned >= edition.mostAttuned) return false;
  hero.items[item] = ItemState.Working;
  trial.journal?.push({ kind: 'item', who: hero.name, item: items[item]!.title, now: 'attuned' });
  reassess(trial, hero);
  return true;
}
