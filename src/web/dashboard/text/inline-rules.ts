import { importProfile } from '../../../import/import-profile.ts';
import { isPlainMap, listOf, type PlainMap } from '../../../scenario/read/plain-data.ts';
import { InputError } from '../../../scenario/read/problem.ts';
import { type OpenFile, type SourceFile, stemOf } from '../../../scenario/read/source-file.ts';
import { readYaml } from '../../../scenario/read/yaml-file.ts';
import { isPath, referencesIn } from '../../../scenario/rules/layers.ts';
import type { EditionName } from '../../../scenario/schema/edition.ts';
import { nameOfRules } from './names.ts';

/** Turns one rule set that names files into one that is written in place. */
export class RuleInliner {
  private readonly open: OpenFile;
  private readonly edition: EditionName;
  /** Hears what could not be carried over from a profile of Rest Recovery. */
  private readonly onNote: (note: string) => void;
  /** The files that are among its layers so far. One that is still being read has no rules yet. */
  private readonly laid = new Map<string, PlainMap | undefined>();

  constructor(open: OpenFile, edition: EditionName, onNote: (note: string) => void) {
    this.edition = edition;
    this.open = open;
    this.onNote = onNote;
  }

  /** A name, a path, `a + b` or an inline rule set, as one that names no file. */
  reference(written: unknown, namedIn: string): unknown {
    if (isPlainMap(written)) return this.withParents(written, namedIn);
    if (typeof written !== 'string' || !referencesIn(written).some(isPath)) return written;
    const parts = referencesIn(written).map((part) => (isPath(part) ? this.file(this.open(part, namedIn)) : part));
    return parts.length === 1 ? parts[0] : { name: parts.map(nameOfRules).join(' + '), extends: parts };
  }

  file(file: SourceFile): PlainMap {
    if (this.laid.has(file.name)) return this.again(file);
    this.laid.set(file.name, undefined);
    const profile = importProfile(file, this.edition);
    for (const note of profile?.notes ?? []) this.onNote(note);
    const written = profile?.rules ?? readYaml(file).data;
    if (!isPlainMap(written))
      throw new InputError([{ file: file.name, message: 'A rule file holds keys such as "extends" and "rests".' }]);
    const { $schema: _path, ...data } = written;
    const rules = this.withParents({ name: stemOf(file), ...data }, file.name);
    this.laid.set(file.name, rules);
    return rules;
  }

  /** A file is laid only where it is first met. A second copy of its keys would undo what was laid over it since. */
  private again({ name: file }: SourceFile): PlainMap {
    const rules = this.laid.get(file);
    if (!rules) throw new InputError([{ file, message: 'These rule files extend one another in a loop.' }]);
    return rules.extends === undefined ? rules : { name: rules.name, extends: rootOf(rules) };
  }

  private withParents(rules: PlainMap, namedIn: string): PlainMap {
    const written = listOf(rules.extends);
    const parents = written.map((parent) => this.reference(parent, namedIn));
    if (parents.every((parent, at) => parent === written[at])) return rules;
    const name = [...parents.map(nameOfRules), 'house rule'].join(' + ');
    return { name, ...rules, extends: Array.isArray(rules.extends) ? parents : parents[0] };
  }
}

const rootOf = (rules: unknown): unknown =>
  isPlainMap(rules) && rules.extends !== undefined ? rootOf(listOf(rules.extends)[0]) : rules;
