import { useState } from 'preact/hooks';
import { idOf } from '../../../../game/names.ts';
import { isPlainMap } from '../../../../scenario/read/plain-data.ts';
import { textOf, titleOf } from '../../parts/titles.ts';
import { filled } from '../scenario-data.ts';
import { parameterIn } from '../slider-parameters.ts';
import { Field, TickField, useSettling } from './field.tsx';
import { Parts } from './groups.tsx';
import type { ViewProps } from './layout.ts';
import { setAside, switchWay } from './set-aside.ts';
import { isYes, readsTheSame } from './setting.ts';
import { TypedControl } from './typed-field.tsx';
import { choicesFor, freshParts, hasParts, hintFor } from './values.ts';

/** The most letters of a choice that a field shows, unless it is wide. */
const NARROW = 30;

/** A yes or no whose usual answer is known. */
export function FlagField({ setting, tools }: ViewProps) {
  const settle = useSettling(setting);
  if (parameterIn(setting.entry.value)) return <ChoiceField setting={setting} tools={tools} />;
  return <TickField setting={setting} tools={tools} isOn={isYes(setting.shown)} onChange={(isOn) => settle(isOn)} />;
}

/** One of some words. Where the schema allows, it can also be typed, or set out in parts. */
export function ChoiceField({ setting, tools }: ViewProps) {
  const { shape, layout, shown, entry, title } = setting;
  const settle = useSettling(setting);
  const [isTyping, setTyping] = useState(false);
  const choices = choicesFor(setting);
  const canType = shape.typed !== undefined && layout.among === undefined;
  const written = shape.words?.includes(true) && /^(yes|no|on|off)$/i.test(textOf(shown)) ? isYes(shown) : shown;
  const spell = (value: unknown) => (canType ? value : idOf(textOf(value)));
  const place = choices.findIndex(([value]) => readsTheSame(spell(value), spell(written)));
  const canUnset = !setting.isNeeded && (setting.usual === undefined || setting.isRemovable);

  const wayNow = () => {
    if (isPlainMap(shown) && hasParts(shape)) return 'parts';
    if (canType && (isTyping || choices.length === 0 || (place < 0 && shown !== undefined))) return 'typed';
    return shown === undefined ? 'unset' : place < 0 ? 'other' : 'word';
  };
  const way = wayNow();
  const firstTyped = () => {
    const { usual } = entry;
    const isUsuallyTyped =
      usual !== undefined && !isPlainMap(usual) && !choices.some(([each]) => readsTheSame(each, usual));
    if (isUsuallyTyped) return undefined;
    // A value that is typed takes over from the words as it is typed, but parts have to give way to something.
    return way !== 'parts' ? entry.value : setting.isNeeded || isPlainMap(usual) ? 1 : undefined;
  };
  const choose = (option: string) => {
    setTyping(option === 'typed');
    const [word] = choices[Number(option)] ?? [];
    if (option === 'typed') switchWay(entry, way, option, (earlier) => earlier ?? firstTyped());
    else if (option === 'parts') {
      switchWay(
        entry,
        way,
        option,
        (earlier) => earlier ?? (isPlainMap(entry.usual) ? undefined : freshParts(setting)),
      );
    } else {
      setAside(entry, way);
      settle(word);
    }
  };
  const isByLevel = setting.keys[0]?.name === 'by_level';
  const isWord = shape.words?.some((word) => readsTheSame(word, shown)) || shown === 'all' || shown === 'none';
  return (
    <>
      <Field
        setting={setting}
        tools={tools}
        {...(way === 'parts' && { messages: [] })}
        isWide={[...choices.map(([, words]) => words), hintFor(setting) ?? ''].some((words) => words.length > NARROW)}
        current={
          way === 'typed' && typeof shown !== 'object' ? (shown as string) : canType ? undefined : choices[place]?.[0]
        }
        control={(props) => (
          <div
            class="joined stacked"
            onFocusOut={({ currentTarget, relatedTarget }) =>
              currentTarget.contains(relatedTarget as Node) || setTyping(false)
            }
          >
            <select
              {...props}
              value={way === 'word' ? place : way}
              onChange={({ currentTarget }) => choose(currentTarget.value)}
            >
              {(way === 'unset' || (canUnset && choices.length > 0)) && (
                <option value="unset">
                  {setting.isNeeded
                    ? 'Choose…'
                    : (hintFor(setting) ?? (shape.typed?.kind === 'id' ? 'None' : 'As usual'))}
                </option>
              )}
              {way === 'other' && (
                <option value="other">{typeof shown === 'object' ? 'Set in the YAML' : titleOf(filled(shown))}</option>
              )}
              {choices.map(([value, words], at) => (
                <option key={value} value={at}>
                  {words}
                </option>
              ))}
              {canType && <option value="typed">{choices.length > 0 ? 'Exactly…' : 'One figure'}</option>}
              {hasParts(shape) && (
                <option value="parts">{layout.words?.parts ?? (isByLevel ? 'By level…' : 'In detail…')}</option>
              )}
            </select>
            {way === 'typed' && (
              <TypedControl
                name={props.name}
                aria-label={`${title}, exactly`}
                aria-invalid={props['aria-invalid']}
                setting={setting}
                shown={isWord ? undefined : shown}
                onFocus={() => setTyping(true)}
              />
            )}
          </div>
        )}
      />
      {way === 'parts' && <Parts setting={setting} />}
    </>
  );
}
