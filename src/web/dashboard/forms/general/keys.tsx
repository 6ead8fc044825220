import { Fragment, isValidElement, type VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { Fold } from '../../parts/fold.tsx';
import { IconButton } from '../../parts/icon.tsx';
import { asMap } from '../../text/entry.ts';
import { mistakesWithin } from '../mistakes.ts';
import { Fields, Mistakes, Part } from './field.tsx';
import { isCalledFor, More } from './more.tsx';
import { Setting } from './setting.ts';
import { gistOfAll, saysSomething } from './values.ts';

/** A set of keys that is no larger than this shows them all. */
const FEW = 6;
/** Keys that only name things, which even a small set leaves under "More". */
const SELDOM = ['clause', 'title', 'if_present'];

interface FoldOfParts {
  readonly title: string;
  readonly parts: Setting[];
}

/** A set of keys, sorted by where each belongs. */
function sortOut(setting: Setting, apart: readonly string[] = []) {
  const { layout } = setting;
  const barred = setting.given(layout.barred) ?? [];
  const drawn = setting.keys.map(({ name }) => setting.at(name)).filter((each) => !each.layout.isHidden);
  const own = drawn.filter(({ key }) => !apart.includes(key.name));
  const fitting = own.filter(({ key }) => key.shape && !barred.includes(key.name));
  const isFirst = ({ key }: Setting) => key.isRequired || (fitting.length <= FEW && !SELDOM.includes(key.name));
  const first = setting.given(layout.first)?.map((each): Setting | FoldOfParts | VNode => {
    if (typeof each === 'string') return setting.at(each);
    return 'fold' in each ? { title: each.fold, parts: each.keys.map((name) => setting.at(name)) } : each;
  });
  const wrong = setting.mistakesApartFrom(drawn);
  return { own, fitting, wrong, first: first ?? fitting.filter(isFirst) };
}

interface KeysProps {
  readonly of: Setting;
  /** Keys whose fields are drawn elsewhere. */
  readonly apart?: readonly string[];
}

/**
 * The fields of a set of keys: those that come first, any that say something, and the rest under "More". A field that
 * has once been shown stays, so that none vanishes as it is emptied.
 */
export function Keys({ of: setting, apart = [] }: KeysProps) {
  const spread = setting.layout.spread?.(setting);
  const outer = sortOut(setting, spread ? [...apart, spread.key.name] : apart);
  const inner = spread && sortOut(spread);
  const sets = inner ? [inner, outer] : [outer];
  const first = outer.first.flatMap((each) =>
    inner && each instanceof Setting && each.place === spread.place ? inner.first : [each],
  );
  const placed = first
    .flatMap((each) => (each instanceof Setting ? [each] : 'parts' in each ? each.parts : []))
    .map(({ place }) => place);

  const added = useRef(new Set<string>()).current;
  const unplaced = sets.flatMap(({ own }) => own).filter(({ place }) => !placed.includes(place));
  for (const each of unplaced) if (isCalledFor(each) || saysSomething(each)) added.add(each.place);
  const fitting = sets.flatMap((set) => set.fitting);
  const others = [...added]
    .flatMap((place) => unplaced.filter((each) => each.place === place))
    .filter((each) => each.isWritten || fitting.includes(each));
  const offered = fitting.filter((each) => unplaced.includes(each) && !others.includes(each));
  return (
    <>
      {[...first, ...others].map((each, at) => {
        if (each instanceof Setting) return <Part key={each.place} of={each} />;
        return isValidElement(each) ? (
          <Fragment key={each.key ?? at}>{each}</Fragment>
        ) : (
          <Folded key={each.title} {...each} />
        );
      })}
      <Mistakes messages={sets.flatMap(({ wrong }) => wrong)} />
      <UnknownKeys setting={setting} />
      {spread && <UnknownKeys setting={spread} />}
      {offered.length > 0 && (
        <More of={setting} isAlone={first.length + others.length === 0} offered={offered} all={fitting} />
      )}
    </>
  );
}

function Folded({ title, parts }: FoldOfParts) {
  return (
    <Fold title={title} note={gistOfAll(parts)} isCalledFor={parts.some(isCalledFor)}>
      <Fields>
        {parts.map((part) => (
          <Part key={part.place} of={part} />
        ))}
      </Fields>
    </Fold>
  );
}

/** A key that is misspelled in the YAML can be taken away here. */
function UnknownKeys({ setting: { entry, keys } }: { setting: Setting }) {
  const unknown = Object.keys(asMap(entry.value)).filter(
    (name) => !keys.some((key) => key.name === name) && mistakesWithin([...entry.path, name]).length > 0,
  );
  return unknown.map((name) => (
    <div class="wide" key={name}>
      <span class="tag wrong">
        {name}
        <IconButton
          icon="close"
          label={`Remove ${name}`}
          onClick={() =>
            entry
              .kept()
              .at(name)
              .update(() => undefined)
          }
        />
      </span>
    </div>
  ));
}
