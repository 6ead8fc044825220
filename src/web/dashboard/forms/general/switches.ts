// A set of keys that can be done without, such as a night or a saving throw, has a tick.
import { filled } from '../scenario-data.ts';
import { switchWay } from './set-aside.ts';
import { REMOVED, readsTheSame, type Setting } from './setting.ts';
import { freshParts } from './values.ts';

const OFF_WORDS: unknown[] = ['none', 'never'];

/** Either a word turns it off, or it needs some of its keys and so cannot simply be left empty. */
export function isSwitch(setting: Setting): boolean {
  const { words, typed, item, short, blocks } = setting.shape;
  if (!blocks || typed || item || setting.key.isRequired || setting.varies) return false;
  if (words) return words.length === 1 && OFF_WORDS.includes(words[0]);
  return short === undefined && setting.keys.some(({ isRequired }) => isRequired);
}

const turnsOn = (value: unknown) => value !== undefined && !OFF_WORDS.some((word) => readsTheSame(word, filled(value)));

export const isOn = (setting: Setting) => turnsOn(setting.shown);

export function turn(setting: Setting, on: boolean): void {
  const isUsual = on === turnsOn(setting.usual);
  if (on) switchWay(setting.entry, 'off', 'on', (earlier) => earlier ?? (isUsual ? undefined : freshParts(setting)));
  else switchWay(setting.entry, 'on', 'off', () => (isUsual ? undefined : (setting.shape.words?.[0] ?? REMOVED)));
}
