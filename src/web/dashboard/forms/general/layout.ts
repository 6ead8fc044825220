import type { ComponentChildren, ComponentType, VNode } from 'preact';
import type { Word } from '../../page/shapes.ts';
import type { Choice } from '../../parts/titles.ts';
import type { Addition } from './adder.tsx';
import type { Face } from './cards.tsx';
import type { Setting } from './setting.ts';

export interface ViewProps {
  readonly setting: Setting;
  /** Buttons to stand beside its label. */
  readonly tools?: ComponentChildren;
}

/** Is fixed, or else follows from what is written. */
export type Given<Value> = Value | ((setting: Setting) => Value);

/** Keys that are kept together under a title, and out of the way. */
interface FoldOfKeys {
  readonly fold: string;
  readonly keys: readonly string[];
}

/** What is laid out by hand for one place in a scenario. With none, a key still gets a field, from its schema. */
export interface Layout {
  /** Where the schema's title is shared with other places. */
  readonly title?: Given<string | undefined>;
  /** Takes the place of the general form. */
  readonly View?: ComponentType<ViewProps>;
  /** Its fields stand open, and are not folded away. */
  readonly isOpen?: boolean;
  /** Its field takes a whole row. */
  readonly isWide?: boolean;
  /** It is written by a button or a tick, and has no field. */
  readonly isHidden?: boolean;
  /** It cannot be left empty here, though the schema allows that. */
  readonly isNeeded?: Given<boolean>;

  /** The keys that are always shown, with any headings between them. The others are under "More". */
  readonly first?: Given<readonly (string | FoldOfKeys | VNode)[]>;
  /** Keys that do not belong with what is written. One shows only if it is written too. */
  readonly barred?: Given<readonly string[]>;
  /** One of its keys, whose own keys stand among the others. */
  readonly spread?: (setting: Setting) => Setting | undefined;
  /** Names the button that offers the other keys. */
  readonly more?: Given<string>;

  /** What holds when nothing is written, where the schema leaves that to the engine. */
  readonly usual?: unknown;
  /** What an empty field means. */
  readonly hint?: Given<string | undefined>;
  /** Stands under its field. */
  readonly note?: string;
  /** What a new one holds. */
  readonly fresh?: Given<object | Word>;
  /** The name of the slider that it can be handed to. */
  readonly slider?: Given<string>;

  /** The titles of the schema's words. */
  readonly words?: Readonly<Record<string, string>>;
  /** All that it, or a name in it, can be. */
  readonly among?: (setting: Setting) => readonly Choice[];
  /** Values to pick from, beside typing any other. */
  readonly presets?: readonly Choice[];
  /** Offered while typing it, or a name in it. */
  readonly suggested?: (setting: Setting) => readonly string[];

  /** The layout of each item of its list. */
  readonly each?: Layout;
  /** What the card of an item says. */
  readonly faceOf?: (item: Setting) => Face;
  /** Labels the box that adds an item or an entry. */
  readonly adding?: string;
  /** Items or entries that one press adds. An entry is a map with one name. */
  readonly additions?: Given<readonly Addition[]>;
  /** A house rule can add an entry to it without saying that it is new. */
  readonly addsFreely?: boolean;
}

/**
 * Layouts by the places that they are for, with commas between. A place is the end of a dotted path such as
 * `rests.*.limit`, in which `*` is any one step and the items of a list add no step. A dot first ties it to the top.
 */
export type Layouts = Readonly<Record<string, Layout>>;

/** Finds the layout of a place. Where several fit, the longer has the last word. */
export function layoutFinder(tables: readonly Layouts[]): (place: string) => Layout {
  const patterns = tables
    .flatMap((table) => Object.entries(table))
    .flatMap(([places, layout]) => places.split(', ').map((place) => ({ steps: place.split('.'), layout })))
    .sort((a, b) => a.steps.length - b.steps.length);
  const found = new Map<string, Layout>();
  return (place) => {
    if (!found.has(place)) {
      const steps = `.${place}`.split('.');
      const fitting = patterns.filter((pattern) =>
        pattern.steps.every((step, at) => {
          const own = steps.at(at - pattern.steps.length);
          return step === own || (step === '*' && Boolean(own));
        }),
      );
      found.set(place, Object.assign({}, ...fitting.map(({ layout }) => layout)));
    }
    return found.get(place) as Layout;
  };
}
