import { useRef } from 'preact/hooks';
import { parameterValue } from '../../../../studies/question/vary.ts';
import { IconButton } from '../../parts/icon.tsx';
import { type Choice, textOf, titleOf } from '../../parts/titles.ts';
import { asList, asMap } from '../../text/entry.ts';
import { Picker } from './adder.tsx';
import { Cards } from './cards.tsx';
import { Field } from './field.tsx';
import type { ViewProps } from './layout.ts';
import { REMOVED, readsTheSame, type Setting } from './setting.ts';
import { choicesFor, freshParts, gistOf, hintFor } from './values.ts';

/** Words or names in order, such as a character's feats. */
export function Tags({ setting, tools }: ViewProps) {
  const { layout, title, shape } = setting;
  const holder = useRef<HTMLDivElement>(null);
  const items = asList(setting.shown);
  const isText = shape.item?.typed?.kind === 'text';
  const titled = (name: unknown) => (isText || typeof name === 'object' ? textOf(name) : titleOf(name));
  const choices = [
    ...choicesFor(setting),
    ...(layout.suggested?.(setting) ?? []).map((name): Choice => [name, titled(name)]),
  ];
  const write = (list: unknown[]) => {
    if (readsTheSame(list, asList(setting.usual))) return setting.write(setting.isNeeded ? list : undefined);
    setting.write(list.length === 0 && setting.isRemovable ? REMOVED : list);
  };
  const remove = (at: number) => {
    write(items.toSpliced(at, 1));
    holder.current?.querySelector('input')?.focus();
  };
  const hint = items.length === 0 && hintFor(setting);
  return (
    <Field
      setting={setting}
      tools={tools}
      isWide
      control={(props) => (
        <div class="tags" ref={holder}>
          {items.map((item, at) => {
            const words = choices.find(([value]) => readsTheSame(value, item))?.[1] ?? titled(item);
            return (
              <span class="tag" key={at}>
                {words}
                <IconButton icon="close" label={`Remove ${words}`} onClick={() => remove(at)} />
              </span>
            );
          })}
          <Picker
            name={props.name}
            label={title}
            attributes={{ ...props, placeholder: `${hint ? `${hint}. ` : ''}${layout.adding ?? 'Add'}…` }}
            choices={choices.filter(([value]) => !items.some((item) => readsTheSame(item, value)))}
            onPick={(name) =>
              write([...items, shape.item?.typed?.kind === 'whole' ? parameterValue(String(name)) : name])
            }
          />
        </div>
      )}
    />
  );
}

/** A list of which each item has keys of its own, such as a monster's attacks. */
export function CardList({ setting }: ViewProps) {
  const { title, layout, key, entry, usual } = setting;
  // A list is inherited whole, so the first change writes it all down.
  const list = setting.with({ entry: entry.as((own) => own ?? usual) });
  const faceOf = (item: Setting, at: number) =>
    layout.faceOf?.(item) ?? {
      title: textOf(asMap(item.entry.value).name) || `${title} ${at + 1}`,
      note: gistOf(item),
    };
  const additions = setting.given(layout.additions) ?? [[title, freshParts(setting.item(entry.as(() => ({}))))]];
  return (
    <fieldset class="group wide" aria-label={title}>
      <h4 title={key.about}>{title}</h4>
      <Cards list={list} faceOf={faceOf} additions={additions} />
    </fieldset>
  );
}
