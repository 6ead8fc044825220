import { importParty } from '../../import/import-party.ts';
import { type LoadOptions, loadScenario } from '../../scenario/load.ts';
import type { SourceFile } from '../../scenario/read/source-file.ts';
import type { Scenario } from '../../scenario/scenario.ts';
import type { ScenarioAt } from '../../studies/study.ts';
import { openFile, readSource } from './read.ts';

export type FileLoadOptions = Omit<LoadOptions, 'open' | 'importParty'>;

/** Reads a scenario file and the files that it names. Throws an InputError that lists every mistake. */
export function loadScenarioFile(path: string, options: FileLoadOptions = {}): Scenario {
  return openScenarioFile(path, options)({});
}

/** For a study, which loads a scenario many times. Each file is read once, so that an edit cannot slip in halfway. */
export function openScenarioFile(path: string, { set, onNote, ...options }: FileLoadOptions = {}): ScenarioAt {
  const source = readSource(path);
  const files = new Map<string, SourceFile>();
  const open: typeof openFile = (named, namedIn) => {
    const key = JSON.stringify([named, namedIn]);
    const file = files.get(key) ?? openFile(named, namedIn);
    files.set(key, file);
    return file;
  };
  const noteOnce = withoutRepeats(onNote);
  return (values) =>
    loadScenario(source, { ...options, set: { ...set, ...values }, onNote: noteOnce, open, importParty });
}

export function withoutRepeats(onNote: LoadOptions['onNote']): (note: string) => void {
  const heard = new Set<string>();
  return (note) => {
    if (!heard.has(note)) onNote?.(note);
    heard.add(note);
  };
}
