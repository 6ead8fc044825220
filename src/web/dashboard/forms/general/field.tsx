import type { ComponentChildren } from 'preact';
import { useId, useRef } from 'preact/hooks';
import { wordsOf } from '../../../../game/names.ts';
import type { ParameterValue } from '../../../../scenario/read/parameters.ts';
import { Tick } from '../../parts/choosers.tsx';
import { IconButton } from '../../parts/icon.tsx';
import { parameters } from '../scenario-data.ts';
import { makeParameter, parameterIn } from '../slider-parameters.ts';
import type { ViewProps } from './layout.ts';
import { REMOVED, readsTheSame, type Setting } from './setting.ts';

/** Any setting, drawn as its layout or else its schema asks. */
export function Part({ of: setting, tools }: { of: Setting; tools?: ComponentChildren }) {
  const { View } = setting;
  return <View setting={setting} tools={tools} />;
}

export function Fields({ children }: { children: ComponentChildren }) {
  return <div class="fields">{children}</div>;
}

export function Subheading({ title, caption }: { title: string; caption?: string }) {
  return (
    <div class="heading wide">
      <h3>{title}</h3>
      {caption && <p class="caption">{caption}</p>}
    </div>
  );
}

export function Mistakes({ messages, id }: { messages: readonly string[]; id?: string }) {
  return messages.length === 0 ? null : (
    <p class="mistake wide" id={id}>
      {messages.join(' ')}
    </p>
  );
}

/**
 * Gives the function that settles on a value, or with undefined on none. The usual value is not written down, but a key
 * that its author wrote stays, with its comment and its place.
 */
export function useSettling(setting: Setting): (value: unknown, isUsual?: boolean) => void {
  const wasWritten = useRef(setting.isWritten);
  return (value, isUsual = readsTheSame(value, setting.usual)) => {
    if (value === undefined) return setting.write(setting.isRemovable ? REMOVED : undefined);
    const isLeftOut = isUsual && !setting.isNeeded && (setting.changes !== undefined || !wasWritten.current);
    setting.write(isLeftOut ? undefined : value);
  };
}

export interface ControlProps {
  readonly id: string;
  readonly name: string;
  readonly 'aria-invalid': boolean;
  readonly 'aria-errormessage': string;
  /** The help line shows it too. */
  readonly 'aria-description': string | undefined;
}

export interface FrameProps extends ViewProps {
  /** Those that it shows. The default is all that are within its setting. */
  readonly messages?: readonly string[];
}

/** What every field has around its control: the mark of a change, tools and mistakes. */
function Frame(props: FrameProps & { kind: string; children: (control: ControlProps) => ComponentChildren }) {
  const { setting, tools, kind, children, messages = setting.mistakes } = props;
  const id = useId();
  const isChange = setting.changes !== undefined && setting.isWritten && !setting.isNeeded;
  // What is left out has no place in the text, so its mistake is told on its card.
  const isLacking = setting.isNeeded && setting.shown === undefined && Boolean(setting.parent?.mistakes.length);
  const takeBack = () => {
    setting.write(undefined);
    document.getElementById(id)?.focus();
  };
  return (
    <div class={`field ${kind}${isChange ? ' changed' : ''}`}>
      {children({
        id,
        name: setting.place,
        'aria-invalid': messages.length > 0 || isLacking,
        'aria-errormessage': `${id}-wrong`,
        'aria-description': setting.key.about,
      })}
      <span class="tools">
        {isChange && <IconButton icon="undo" label={`Take back the change to ${setting.title}`} onClick={takeBack} />}
        {tools}
      </span>
      <div class="under">
        {setting.layout.note && <small>{setting.layout.note}</small>}
        <Mistakes messages={messages} id={`${id}-wrong`} />
      </div>
    </div>
  );
}

interface FieldProps extends FrameProps {
  /** What a new slider starts at. With none, it cannot be handed to one. */
  readonly current?: ParameterValue | undefined;
  readonly isWide?: boolean;
  readonly control: (props: ControlProps) => ComponentChildren;
}

/** A control with its label. A value that a slider holds is shown, and set only there. */
export function Field({ current, isWide, control, tools, ...frame }: FieldProps) {
  const { setting } = frame;
  const { title, entry, layout } = setting;
  const parameter = parameterIn(entry.value);
  const held = parameter && parameters.value[parameter];
  const slider = setting.given(layout.slider);
  const canSlide = slider !== undefined && current !== undefined && /^[^$]+$/.test(String(current)) && !parameter;
  const allTools = (
    <>
      {canSlide && (
        <IconButton
          icon="slider"
          label={`Make a slider of ${title}`}
          onClick={() => makeParameter(entry, slider, current)}
        />
      )}
      {tools}
    </>
  );
  return (
    <Frame {...frame} kind={isWide || layout.isWide ? 'wide' : ''} tools={allTools}>
      {(props) => (
        <>
          <label for={props.id}>{title}</label>
          {parameter ? (
            <div class="held" title={`Set by the slider “${wordsOf(parameter)}”`}>
              <output id={props.id} name={props.name} aria-live="off">
                <b>{String(held)}</b> <small>${parameter}</small>
              </output>
              <IconButton
                icon="close"
                label={`Set ${title} apart from its slider`}
                onClick={() => setting.write(held)}
              />
            </div>
          ) : (
            control(props)
          )}
        </>
      )}
    </Frame>
  );
}

export function TickField({ isOn, onChange, ...frame }: FrameProps & { isOn: boolean; onChange(isOn: boolean): void }) {
  return (
    <Frame {...frame} kind="ticked wide">
      {(props) => <Tick label={frame.setting.title} isOn={isOn} onChange={onChange} attributes={props} />}
    </Frame>
  );
}
