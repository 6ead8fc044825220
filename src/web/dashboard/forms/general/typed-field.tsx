import { useId, useRef, useState } from 'preact/hooks';
import { DAY, HOUR } from '../../../../game/time.ts';
import { parameterValue } from '../../../../studies/question/vary.ts';
import { rename } from '../../keeping/work.ts';
import { textOf } from '../../parts/titles.ts';
import { TypedInput } from '../../parts/typed-input.tsx';
import type { Named } from '../../text/renaming.ts';
import { type ControlProps, Field, type FrameProps, useSettling } from './field.tsx';
import type { ViewProps } from './layout.ts';
import { readsTheSame, type Setting } from './setting.ts';
import { fieldText, hintFor, isWords, minutesIn } from './values.ts';

const UNITS = { m: [1, 'minutes'], h: [HOUR, 'hours'], d: [DAY, 'days'] } as const;
type Unit = keyof typeof UNITS;

const isFigure = (text: string) => /^(\d+\.?\d*|\.\d+)$/.test(text);

/** A number, dice, a name or a length of time. */
export function TypedField({ setting, tools }: ViewProps) {
  const { typed } = setting.shape;
  const { shown } = setting;
  const length = typed?.kind === 'duration' ? split(shown) : undefined;
  return (
    <Field
      setting={setting}
      tools={tools}
      isWide={typed?.kind === 'prose'}
      current={typeof shown === 'object' ? undefined : (length?.join('') ?? parameterValue(fieldText(setting, shown)))}
      control={(props) => <TypedControl {...props} setting={setting} shown={shown} />}
    />
  );
}

type TypedProps = Partial<ControlProps> & { setting: Setting; shown: unknown; 'aria-label'?: string; onFocus?(): void };

export function TypedControl(props: TypedProps) {
  return props.setting.shape.typed?.kind === 'duration' ? <DurationControl {...props} /> : <TextControl {...props} />;
}

/**
 * While it is typed in, the value is only ever replaced, so that its key, comment and card stay. What is left empty or
 * usual is settled on leaving, and a value that is needed goes back to what it was.
 */
function useTyping(setting: Setting, read: (text: string) => unknown, isUsual: (value: unknown) => boolean) {
  const settle = useSettling(setting);
  const before = useRef<{ value: unknown }>(undefined);
  return {
    onText(text: string) {
      before.current ??= { value: setting.entry.value };
      setting.write(read(text));
    },
    onDone(text: string) {
      if (text !== '') settle(read(text), isUsual(read(text)));
      else if (!setting.isNeeded) settle(undefined);
      else if (before.current) setting.write(before.current.value);
      before.current = undefined;
    },
  };
}

function TextControl({ setting, shown, ...control }: TypedProps) {
  const { typed } = setting.shape;
  const read = (text: string) => {
    if (isWords(typed)) return text;
    return typed?.kind === 'percent' && /^\d+$/.test(text) ? `${text}%` : parameterValue(text);
  };
  const typing = useTyping(setting, read, (value) => readsTheSame(value, fieldText(setting, setting.usual)));
  const list = useId();
  const suggested = setting.layout.suggested?.(setting) ?? [];
  return (
    <>
      <TypedInput
        {...control}
        {...typing}
        {...(!isWords(typed) && { spellcheck: false, autocapitalize: 'none' })}
        inputMode={typed?.kind === 'whole' && (typed.least ?? 0) >= 0 ? 'numeric' : undefined}
        list={suggested.length > 0 ? list : undefined}
        value={fieldText(setting, shown)}
        placeholder={hintFor(setting) ?? (typed?.example && `Such as ${typed.example}`)}
      />
      {suggested.length > 0 && <Suggestions id={list} texts={suggested} />}
    </>
  );
}

export function Suggestions({ id, texts }: { id: string; texts: readonly string[] }) {
  return (
    <datalist id={id}>
      {texts.map((text) => (
        <option key={text} value={text} />
      ))}
    </datalist>
  );
}

/** In the unit that it is written in, or else the longest that it is a whole number of. */
function split(written: unknown): [count: string, unit: Unit] | undefined {
  const [, count, unit] = /^([\d.]+)([mhd])$/.exec(textOf(written)) ?? [];
  if (count !== undefined) return [count, unit as Unit];
  const minutes = minutesIn(written);
  if (minutes === undefined) return undefined;
  const whole = (['d', 'h'] as const).find((each) => minutes > 0 && minutes % UNITS[each][0] === 0) ?? 'm';
  return [String(minutes / UNITS[whole][0]), whole];
}

function DurationControl({ setting, shown, ...control }: TypedProps) {
  const [lastUnit, setLastUnit] = useState<Unit>('h');
  const [count, unit] = split(shown) ?? [textOf(shown), lastUnit];
  // Taking 60m back to the usual 1h would pull the unit away from under the typist.
  const isUsual = (value: unknown) => value === split(setting.usual)?.join('');
  const typing = useTyping(setting, (text) => (isFigure(text) ? `${Number(text)}${unit}` : text), isUsual);
  const settle = useSettling(setting);
  const changeUnit = (next: Unit) => {
    setLastUnit(next);
    if (isFigure(count)) settle(`${count}${next}`, isUsual(`${count}${next}`));
  };
  return (
    <div class="joined">
      <TypedInput {...control} {...typing} inputMode="decimal" value={count} placeholder={hintFor(setting)} />
      <select
        aria-label={`Unit of ${setting.title}`}
        value={unit}
        onChange={({ currentTarget }) => changeUnit(currentTarget.value as Unit)}
      >
        {Object.entries(UNITS).map(([short, [, name]]) => (
          <option key={short} value={short}>
            {name}
          </option>
        ))}
      </select>
    </div>
  );
}

interface NameProps extends Pick<FrameProps, 'setting' | 'messages'> {
  readonly named: Named;
  readonly name: string;
}

/** A name that other things go by. It changes only once it is whole, or "Bo" on the way to "Bob" could be somebody else. */
export function RenamingField({ setting, named, name, messages = setting.mistakes }: NameProps) {
  const [refusal, setRefusal] = useState<{ of: string; why: string | undefined }>();
  const onDone = (wanted: string) => setRefusal({ of: name, why: wanted === name ? undefined : rename(named, wanted) });
  return (
    <Field
      setting={setting}
      isWide
      messages={refusal?.why && refusal.of === name ? [refusal.why] : messages}
      control={(props) => <TypedInput {...props} value={name} placeholder={hintFor(setting)} onDone={onDone} />}
    />
  );
}
