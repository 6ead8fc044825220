// The ways to draw a setting that holds others.
import { isPlainMap } from '../../../../scenario/read/plain-data.ts';
import { Fold, useOpen } from '../../parts/fold.tsx';
import { IconButton } from '../../parts/icon.tsx';
import { Entries } from './entries.tsx';
import { Field, Fields, Part, TickField } from './field.tsx';
import { Keys } from './keys.tsx';
import type { ViewProps } from './layout.ts';
import { isCalledFor } from './more.tsx';
import type { Setting } from './setting.ts';
import { isOn, turn } from './switches.ts';
import { gistOf, gistOfAll } from './values.ts';

/** The fields of its keys, or its entries. */
function Inside({ setting }: ViewProps) {
  return <Fields>{setting.shape.blocks ? <Keys of={setting} /> : <Entries setting={setting} />}</Fields>;
}

/** Its keys, among those around it. */
export function Inline({ setting }: ViewProps) {
  return <Keys of={setting} />;
}

/** Its map stays when it is emptied, unless having none comes to the same. */
function chosen(setting: Setting): Setting {
  const replacesWhole = setting.changes === 'tactics' && setting.entry.usual !== undefined;
  return isPlainMap(setting.usual) && !replacesWhole ? setting : setting.with({ entry: setting.entry.kept() });
}

/** What stands under a tick or a choice that has brought it. */
export function Parts({ setting }: ViewProps) {
  return (
    <fieldset class="group inset wide" aria-label={`${setting.title}, in detail`}>
      <Inside setting={chosen(setting)} />
    </fieldset>
  );
}

export function Group({ setting, tools }: ViewProps) {
  const { title, layout, key } = setting;
  if (layout.isOpen ?? key.isRequired) {
    return (
      <fieldset class="group wide" aria-label={title}>
        <h4>
          {title} {tools}
        </h4>
        <Inside setting={setting} />
      </fieldset>
    );
  }
  return (
    <Fold title={title} note={gistOf(setting)} isCalledFor={isCalledFor(setting)}>
      {key.about && <p class="caption">{key.about}</p>}
      <Inside setting={setting} />
      {tools}
    </Fold>
  );
}

export function Switch({ setting, tools }: ViewProps) {
  const on = isOn(setting);
  return (
    <>
      <TickField
        setting={setting}
        tools={tools}
        {...(on && { messages: [] })}
        isOn={on}
        onChange={(next) => turn(setting, next)}
      />
      {on && <Parts setting={setting} />}
    </>
  );
}

/** A value that can say more, as a benefit can have conditions and costs. It is one field, until the rest is asked for. */
export function ValueWithTerms({ setting, tools }: ViewProps) {
  const short = setting.shape.short as string;
  const terms = setting.keys.filter(({ name }) => name !== short).map(({ name }) => setting.at(name));
  const hasTerms = terms.some(({ isWritten }) => isWritten);
  const [isOpen, setOpen] = useOpen(terms.some(isCalledFor), hasTerms);
  const { title, key, layout, place } = setting;
  const own = setting.at(short);
  const note = !isOpen && gistOfAll(terms);
  const value = own.with({
    key: {
      about: key.about,
      isRequired: (own.key.isRequired && (hasTerms || setting.isNeeded)) || undefined,
      // The default of the value holds only once there is something to be the value of.
      usual: isPlainMap(setting.shown) ? own.key.usual : undefined,
    },
    layout: { title, ...(note && { note }), ...(layout.hint && { hint: layout.hint }) },
  });
  const label = `More about ${title}`;
  const allTools = (
    <>
      <IconButton icon="more" label={label} name={place} aria-expanded={isOpen} onClick={() => setOpen(!isOpen)} />
      {tools}
    </>
  );
  return (
    <>
      <Part of={value} tools={allTools} />
      {isOpen && (
        <fieldset class="group inset wide" aria-label={label}>
          <h4>{title}</h4>
          <Fields>
            <Keys of={setting} apart={[short]} />
          </Fields>
        </fieldset>
      )}
    </>
  );
}

export function InYaml({ setting }: ViewProps) {
  return (
    <Field
      setting={setting}
      control={({ id }) => (
        <output id={id} class="held">
          Set under YAML
        </output>
      )}
    />
  );
}
