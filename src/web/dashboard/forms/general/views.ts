import type { ComponentType } from 'preact';
import { isPlainMap } from '../../../../scenario/read/plain-data.ts';
import { ChoiceField, FlagField } from './choice-field.tsx';
import { Group, InYaml, Switch, ValueWithTerms } from './groups.tsx';
import type { ViewProps } from './layout.ts';
import { CardList, Tags } from './lists.tsx';
import type { Setting } from './setting.ts';
import { isSwitch } from './switches.ts';
import { TypedField } from './typed-field.tsx';
import { hasParts } from './values.ts';

/** Picks the form for a setting, by the ways in which its schema lets it be written. */
export function viewFor(setting: Setting): ComponentType<ViewProps> {
  const { key, shape, layout } = setting;
  const { words, typed, item, short } = shape;
  if (layout.View) return layout.View;
  if (!key.shape) return InYaml;
  if (item && shape.entry && isPlainMap(setting.shown)) return InYaml;
  if (item) return item.blocks ? CardList : Tags;
  if (isSwitch(setting)) return Switch;
  if (short !== undefined && !words) return ValueWithTerms;
  if (hasParts(shape)) return words || typed ? ChoiceField : Group;
  const isFlag = words?.length === 2 && words[0] === true && !typed;
  if (isFlag && typeof setting.usual === 'boolean') return FlagField;
  return words || layout.among || layout.presets ? ChoiceField : TypedField;
}
