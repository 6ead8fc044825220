import { idOf } from '../../game/names.ts';
import { builtinFile, builtinNames } from '../builtins.ts';
import { isPlainMap, listOf, type PlainMap } from '../read/plain-data.ts';
import { type OpenFile, stemOf } from '../read/source-file.ts';
import type { Spot } from '../read/spot.ts';
import { suggest } from '../read/suggest.ts';
import { readYaml } from '../read/yaml-file.ts';
import { isProfile } from '../rest-recovery/profile.ts';
import { type ProfileRules, profileAsRules } from '../rest-recovery/to-rules.ts';
import type { RuleSet } from '../scenario.ts';
import type { EditionName } from '../schema/edition.ts';
import { readableLine } from '../values/readable.ts';

/** One rule file, or one inline rule set, as it was written. */
export interface Layer {
  readonly name: string;
  /** The same for every mention of one file. */
  readonly identity: unknown;
  readonly data: PlainMap;
  readonly spot: Spot;
  /** Of a Rest Recovery profile: what could not be carried over. */
  readonly notes?: ProfileRules['notes'];
}

/** The layers of a rule set, root first, and the name that it goes by. */
export interface Stack {
  readonly name: string;
  readonly layers: Layer[];
}

interface Files {
  readonly open: OpenFile;
  /** The one that a Rest Recovery profile is read for, since it names none. */
  readonly edition: EditionName;
  /** By the name and the file that gives it, so that what is reached by many ways is followed once. */
  readonly stacks: Map<string, Stack | undefined>;
}

const DEEPEST = 16;

export const builtinRuleSetNames = (): string[] => builtinNames('rules');

/** One with classes of its own is a whole game, whatever its rests are built on. */
export const isVariant = ({ built_on, defines }: RuleSet) => built_on.length > 0 && defines?.classes === undefined;

export const isShippedLayer = ({ name, data }: Layer) => data === builtinFile(`rules/${name}`);

/** Shortest first, so that a part of a name suggests the rule set before any variant of it. */
const suggestRuleSet = (typed: string) =>
  suggest(
    typed,
    builtinRuleSetNames().toSorted((a, b) => a.length - b.length),
  );

const hasEnding = (reference: string) => /\.(ya?ml|json)$/i.test(reference);

export const isPath = (reference: string) => /[/\\]/.test(reference) || hasEnding(reference);

/** The names and paths in `a + b`. A path with a folder runs on to its ending, since folders and files may have a plus too. */
export function referencesIn(reference: string): string[] {
  const pieces = reference.trim().split(/\s+\+\s+/);
  const lastEnding = pieces.findLastIndex(hasEnding);
  const parts: string[] = [];
  for (const [at, piece] of pieces.entries()) {
    const before = parts.at(-1) ?? '';
    const runsOn = isPath(before) && !hasEnding(before) && at <= lastEnding;
    parts.push(runsOn ? `${parts.pop()} + ${piece}` : piece);
  }
  return parts.flatMap((part) => (isPath(part) ? [part] : part.split('+'))).map((part) => part.trim());
}

/** A file's name, so written that it is not taken for a rule set's name or for several. */
export const asPath = (file: string) => (isPath(file) && referencesIn(file).length === 1 ? file : `./${file}`);

/** A rule set's name reaches every report, so a file stands in it by its stem. */
function withoutPaths(reference: string): string {
  const shown = (name: string) => (isPath(name) ? stemOf({ name, text: '' }) : name);
  return isPath(reference) ? referencesIn(reference).map(shown).join(' + ') : reference;
}

/** For rules that are written in place and give no name. */
function usualNameOf(rules: PlainMap): string {
  const parents = listOf(rules.extends).map((parent) =>
    isPlainMap(parent) ? String(parent.name ?? usualNameOf(parent)) : withoutPaths(String(parent)),
  );
  return [...parents, 'house rule'].join(' + ');
}

/** Follows a name, a path, `a + b` or an inline rule set, and all that it extends. */
export function stackOf(reference: unknown, spot: Spot, open: OpenFile, edition: EditionName): Stack | undefined {
  return follow(reference, spot, { open, edition, stacks: new Map() }, []);
}

function follow(reference: unknown, spot: Spot, files: Files, within: Layer[]): Stack | undefined {
  if (isPlainMap(reference))
    return withParents({ name: usualNameOf(reference), identity: reference, data: reference, spot }, files, within);
  if (typeof reference !== 'string') {
    const hint = suggestRuleSet(String(reference));
    return spot.report(`A rule set is a built-in name, a file's path, or rules written in place.${hint}`);
  }
  const stacks = referencesIn(reference).map((part) => {
    const key = JSON.stringify([part, spot.position.file]);
    if (files.stacks.has(key)) return files.stacks.get(key);
    const layer = findLayer(part, spot, files);
    const stack = layer && withParents(layer, files, within);
    files.stacks.set(key, stack);
    return stack;
  });
  return layOver(stacks, spot);
}

function findLayer(reference: string, spot: Spot, { open, edition }: Files): Layer | undefined {
  if (isPath(reference)) {
    return spot.attempt(() => {
      const file = open(reference, spot.position.file);
      const { data, locate } = readYaml(file);
      const top = spot.elsewhere(locate);
      if (!isPlainMap(data)) return top.report('A rule file holds keys such as "extends" and "rests".');
      const name = readableLine(stemOf(file));
      if (!isProfile(data)) return { name, identity: file.name, data, spot: top };
      const read = profileAsRules(data, edition, top);
      return read && { name, identity: file.name, ...read, spot: top.elsewhere(() => ({ file: file.name })) };
    });
  }
  const name = idOf(reference);
  const data = builtinFile(`rules/${name}`);
  if (!data) return spot.report(`There is no rule set "${reference}".`, () => suggestRuleSet(name));
  // A mistake that shows in a shipped layer comes from how it was combined, so it is reported where it was named.
  return { name, identity: name, data, spot: spot.elsewhere(() => spot.position) };
}

function withParents(layer: Layer, files: Files, within: Layer[]): Stack | undefined {
  const named = within.at(-1)?.spot.at('extends') ?? layer.spot;
  if (within.some(({ identity }) => identity === layer.identity)) {
    const loop = [...within, layer].map(({ name }) => name).join(' extends ');
    return named.report(`These rule sets extend one another in a loop: ${loop}.`);
  }
  if (within.length >= DEEPEST) return named.report(`Rule sets may extend one another ${DEEPEST} deep.`);

  const name =
    typeof layer.data.name === 'string' || typeof layer.data.name === 'number' ? String(layer.data.name) : layer.name;
  const parents = listOf(layer.data.extends);
  if (parents.length === 0) return { name, layers: [layer] };
  if (parents.length > DEEPEST) return layer.spot.at('extends').report(`A rule set may extend ${DEEPEST} others.`);
  const stacks: (Stack | undefined)[] = [];
  for (const [at, parent] of parents.entries()) {
    stacks.push(follow(parent, layer.spot.at('extends', at), files, [...within, layer]));
    if (!stacks.at(-1)) return undefined;
  }
  const base = layOver(stacks, layer.spot.at('extends'));
  return base && { name, layers: [...base.layers, layer] };
}

/** A variant brings its changes along, and leaves behind the rule set that it was written against. */
function layOver(stacks: (Stack | undefined)[], spot: Spot): Stack | undefined {
  if (!stacks.every((stack) => stack !== undefined)) return undefined;
  const [base, ...variants] = stacks;
  const whole = variants.find(({ layers }) => layers.length === 1);
  if (whole)
    return spot.report(
      `"${whole.name}" is a whole rule set, not a variant, so it cannot be laid over another. Put it first.`,
    );
  const layers = [...(base?.layers ?? []), ...variants.flatMap((variant) => variant.layers.slice(1))];
  return {
    name: stacks.map(({ name }) => name).join(' + '),
    layers: layers.filter((layer, at) => layers.findIndex(({ identity }) => identity === layer.identity) === at),
  };
}
