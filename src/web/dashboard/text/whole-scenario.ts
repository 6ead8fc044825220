import { idOf } from '../../../game/names.ts';
import { type ImportedParty, importParty } from '../../../import/import-party.ts';
import { joinParties } from '../../../import/join-parties.ts';
import { loadScenario } from '../../../scenario/load.ts';
import { isPlainMap, listOf, type PlainMap } from '../../../scenario/read/plain-data.ts';
import type { Problem } from '../../../scenario/read/problem.ts';
import { type OpenFile, type SourceFile, stemOf } from '../../../scenario/read/source-file.ts';
import type { PartySources } from '../../../scenario/resolve/party-files.ts';
import type { Scenario } from '../../../scenario/scenario.ts';
import { editionName } from '../../../scenario/schema/edition.ts';
import { flag } from '../../../scenario/schema/fields.ts';
import { attempt } from '../problems.ts';
import { asMap } from './entry.ts';
import { RuleInliner } from './inline-rules.ts';
import { freeName, withName } from './names.ts';
import { filledIn, parametersIn, withParameters } from './parameters.ts';
import { rewrite } from './rewrite.ts';

/**
 * A scenario's text with its rule files and characters written in place, so that it plays the same anywhere. Of a
 * character file it keeps only what an import takes, and it keeps no path. Throws an InputError for any mistake.
 */
export function wholeScenario(file: SourceFile, { open, onNote }: PartySources): string {
  const loaded = loadScenario(file, { open, onNote, importParty });
  return withFilesInPlace({ ...file, text: asItsOwn(file) }, { open, loaded }).text;
}

/**
 * A scenario's text once it has left its file. It takes the file's name if it has none, and drops what points an
 * editor to the schema, which holds a path on its author's machine.
 */
export function asItsOwn(file: SourceFile): string {
  const text = file.text.replace(/(^# This line lets an editor.*\r?\n)?^#\s*yaml-language-server:.*\r?\n?/gm, '');
  const named = (data: PlainMap) => ({ ...withName(data, data.name ?? stemOf(file)), $schema: undefined });
  return attempt(() => rewrite(text, (data) => (isPlainMap(data) ? named(data) : data))) ?? text;
}

interface Sources {
  readonly open: OpenFile;
  /** There is none while the scenario has a mistake. */
  readonly loaded: Scenario | undefined;
  /** For a character file of which the scenario does not say. */
  readonly current?: boolean;
}

/** Writes in each file that can be read, whatever else is wrong. The others stay named, and have `problems`. */
export function withFilesInPlace(file: SourceFile, { open, loaded, current: usuallyCurrent = false }: Sources) {
  const [notes, problems] = [[] as string[], [] as Problem[]];
  const inPlace = (data: PlainMap): PlainMap => {
    const filled = (value: unknown) => filledIn(value, data.parameters);
    const edition = loaded?.edition.name ?? editionName.safeParse(filled(data.edition)).data ?? '2014';
    const rules = listOf(data.rules).map((written) => {
      const reference = typeof written === 'string' ? filled(written) : written;
      const inliner = new RuleInliner(open, edition, (note) => notes.push(note));
      const whole = attempt(() => inliner.reference(reference, file.name), problems) ?? reference;
      return whole === reference ? written : whole;
    });

    const party: unknown[] = [];
    const ownIds = Object.keys(asMap(data.classes)).map(idOf);
    let brought: ImportedParty['classes'] = {};
    // Two files may each bring a class of one name. Joining keeps both.
    const joined = (imported: ImportedParty) => {
      const classes = Object.fromEntries(Object.entries(imported.classes).filter(([id]) => !ownIds.includes(id)));
      return joinParties([
        { party: [], classes: brought, notes: [] },
        { ...imported, classes },
      ]);
    };
    for (const written of listOf(data.party)) {
      const { file: named, current = usuallyCurrent, ...changes } = isPlainMap(written) ? written : { file: written };
      const path = filled(named);
      const isFile = typeof path === 'string' && (isPlainMap(written) || /[/\\.]/.test(path));
      const options = { current: flag.safeParse(filled(current)).data === true };
      const imported = isFile
        ? attempt(() => joined(importParty(open(path, file.name), options)), problems)
        : undefined;
      if (!imported) party.push(written);
      for (const entry of imported?.party ?? []) {
        const taken = [...party, ...listOf(data.party)].map((each) => asMap(each).name);
        party.push({
          ...entry,
          name: loaded?.party[party.length]?.name ?? freeName(String(entry.name), taken),
          ...changes,
        });
      }
      brought = imported?.classes ?? brought;
      notes.push(...(imported?.notes ?? []));
    }

    const isChanged = (list: unknown[], old: unknown) => list.some((each, at) => each !== listOf(old)[at]);
    const whole = {
      ...data,
      ...(isChanged(rules, data.rules) && { rules: Array.isArray(data.rules) ? rules : rules[0] }),
      ...(isChanged(party, data.party) && { party }),
      ...(Object.keys(brought).length > 0 && { classes: { ...asMap(data.classes), ...brought } }),
    };
    // A parameter that named a file has been spent on it.
    const [used, stillUsed] = [parametersIn(data, data.parameters), parametersIn(whole, data.parameters)];
    return withParameters(whole, (name) => stillUsed.has(name) || !used.has(name));
  };
  const text = rewrite(file.text, (data) => (isPlainMap(data) ? inPlace(data) : data));
  return { text, notes, problems };
}
