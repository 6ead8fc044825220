import { counted } from '../../../analysis/findings/wording.ts';
import { listed } from '../../../game/names.ts';
import { importParty } from '../../../import/import-party.ts';
import { joinParties } from '../../../import/join-parties.ts';
import { LIMITS } from '../../../scenario/limits.ts';
import { loadScenario, looksLikeRules, looksLikeScenario } from '../../../scenario/load.ts';
import { isPlainMap, type PlainMap } from '../../../scenario/read/plain-data.ts';
import { InputError, type Problem } from '../../../scenario/read/problem.ts';
import { decodeFile, type SourceFile } from '../../../scenario/read/source-file.ts';
import { readYaml } from '../../../scenario/read/yaml-file.ts';
import type { EditionName } from '../../../scenario/schema/edition.ts';
import { attempt } from '../problems.ts';
import { withCharacters, withRuleSets } from '../text/additions.ts';
import { RuleInliner } from '../text/inline-rules.ts';
import { SCENARIO_NAME } from '../text/names.ts';
import { rewrite } from '../text/rewrite.ts';
import { asItsOwn, withFilesInPlace } from '../text/whole-scenario.ts';
import { depthOf, FilesAtHand, mayBeOneFile } from './files-at-hand.ts';

const MOST_FILES = 200;
/** A folder holds much else, such as pictures, and whatever lies in a hidden folder. */
const OF_USE_IN_A_FOLDER = /^(?!(.*\/)?(\.|node_modules\/)).*\.(ya?ml|json|csv|tsv)$/i;

interface Order {
  /** `path` is the file's name, or its place within a folder that was chosen. */
  readonly chosen: { readonly path: string; readonly file: File }[];
  /** Whether characters come with their wounds and spent slots. */
  readonly current: boolean;
  /** The scenario that is open, with the files that came with it and are not yet written into it. */
  readonly text: string;
  readonly waiting: SourceFile[];
  readonly edition: EditionName | undefined;
  readonly usualRules: string;
}

export interface FilesRead {
  /** Another scenario if `isNew`, and otherwise the open one with all that the files add to it. */
  readonly text: string;
  readonly isNew: boolean;
  /** Such as "2 characters". */
  readonly added: string[];
  readonly notes: string[];
  /** Of the files that could not be used. The rest were. */
  readonly problems: Problem[];
  readonly waiting: SourceFile[];
}

/** Opens a scenario with the files that it names, or else completes the open one and adds rules and characters to it. */
export async function readFiles(order: Order): Promise<FilesRead> {
  const { sources, problems } = await decodeAll(order.chosen);
  const earlier = order.waiting.filter(({ name }) => !sources.some((file) => mayBeOneFile(file.name, name)));
  const read = useFiles(sources, [...sources, ...earlier], order);
  return { ...read, notes: [...new Set(read.notes)], problems: [...problems, ...read.problems] };
}

async function decodeAll(all: Order['chosen']): Promise<{ sources: SourceFile[]; problems: Problem[] }> {
  const chosen = all.filter(({ path }) => !path.includes('/') || OF_USE_IN_A_FOLDER.test(path));
  if (chosen.length === 0 && all.length > 0) throw new InputError('That folder holds no YAML, JSON or CSV file.');
  if (chosen.length > MOST_FILES) throw new InputError(`Choose ${MOST_FILES} files or fewer at a time.`);
  const [sources, problems] = [[] as SourceFile[], [] as Problem[]];
  for (const { path, file } of chosen) {
    const isTooLarge = file.size > LIMITS.characterFileBytes;
    const bytes = isTooLarge ? undefined : await file.arrayBuffer().catch(() => undefined);
    const why = isTooLarge ? `is past the limit of ${LIMITS.characterFileBytes / 2 ** 20} MB` : 'cannot be read';
    if (bytes) sources.push(decodeFile(path, new Uint8Array(bytes)));
    else problems.push({ file: '', message: `${path} ${why}.` });
  }
  return { sources, problems };
}

function useFiles(sources: SourceFile[], atHand: SourceFile[], order: Order): FilesRead {
  const kinds = new Map(sources.map((file) => [file, kindOf(file)]));
  const scenarios = sources.filter((file) => kinds.get(file) === 'scenario');
  const [scenario, ...rivals] = scenarios.filter((file) => scenarios.every((each) => depthOf(file) <= depthOf(each)));
  if (scenario && rivals.length === 0) return opened(scenario, sources, atHand, order.current);

  const { used, ...whole } = completed({ name: SCENARIO_NAME, text: order.text }, atHand, order.current);
  const isNeeded = sources.some((file) => used.includes(file));
  if (scenario && !(isNeeded && depthOf(scenario) > 0)) {
    const names = listed(
      [scenario, ...rivals].map(({ name }) => name),
      4,
    );
    throw new InputError(
      `${names} are each a scenario. Open one by itself, and then add the files or folder that it needs.`,
    );
  }
  // A folder that was brought for the files that are named in it adds nothing else.
  const others = sources.filter((file) => !used.includes(file) && !(isNeeded && depthOf(file) > 0));
  const [lone, ...more] = others.filter((file) => kinds.get(file) === 'unknown');
  if (lone && more.length === 0 && !isNeeded && depthOf(lone) === 0)
    return opened(lone, sources, atHand, order.current);

  const isRules = (file: SourceFile) => kinds.get(file) !== 'characters';
  const extra = added(
    whole.text,
    others.filter(isRules),
    others.filter((file) => !isRules(file)),
    atHand,
    order,
  );
  return {
    text: extra.text,
    isNew: false,
    added: [...(whole.text === order.text ? [] : ['the files that the scenario names']), ...extra.added],
    notes: [...whole.notes, ...extra.notes],
    problems: [...whole.problems, ...extra.problems],
    waiting: whole.waiting.filter((file) => !others.includes(file)),
  };
}

/** A file with a slip in its YAML is known by its keys. An `unknown` one may be a scenario to mend in the editor. */
function kindOf(file: SourceFile): 'scenario' | 'rules' | 'characters' | 'unknown' {
  if (attempt(() => looksLikeRules(file))) return 'rules';
  if (attempt(() => looksLikeScenario(file))) return 'scenario';
  if (!/\.ya?ml$/i.test(file.name)) return 'characters';
  if (/^(party|days) *:/m.test(file.text)) return 'scenario';
  return /^(extends|rests) *:/m.test(file.text) ? 'rules' : 'unknown';
}

function opened(scenario: SourceFile, sources: SourceFile[], atHand: SourceFile[], current: boolean): FilesRead {
  // Its mistakes can be mended in the editor, but not that of being too long for it.
  if (scenario.text.length > LIMITS.fileCharacters) readYaml(scenario);
  const others = atHand.filter((file) => file !== scenario);
  const { used, ...whole } = completed({ ...scenario, text: asItsOwn(scenario) }, others, current);
  const idle = others.filter((file) => sources.includes(file) && !used.includes(file) && depthOf(file) === 0);
  const names = listed(
    idle.map(({ name }) => name),
    6,
  );
  const note =
    whole.waiting.length > 0
      ? `Once it is mended, it takes what it names from ${names}.`
      : `It does not name ${names}, so nothing of that was added.`;
  return { ...whole, isNew: true, added: [], notes: [...whole.notes, ...(idle.length > 0 ? [note] : [])] };
}

/** While a scenario has a mistake it may come to name any of the files, so they all wait. */
function completed(scenario: SourceFile, files: SourceFile[], current: boolean) {
  const { open, opened } = new FilesAtHand(files);
  const loaded = attempt(() => loadScenario(scenario, { open, importParty }));
  const whole = attempt(() => withFilesInPlace(scenario, { open, loaded, current }));
  const { text = scenario.text, notes = [], problems = [] } = whole ?? {};
  return { text, notes, problems, used: [...opened.keys()], waiting: loaded ? [] : files };
}

function added(
  text: string,
  ruleFiles: SourceFile[],
  characterFiles: SourceFile[],
  atHand: SourceFile[],
  order: Order,
) {
  const [notes, problems] = [[] as string[], [] as Problem[]];
  if (ruleFiles.length + characterFiles.length === 0) return { text, added: [], notes, problems };
  const { current, edition, usualRules } = order;
  const inline = (file: SourceFile) =>
    new RuleInliner(new FilesAtHand(atHand).open, edition ?? '2014', (note) => notes.push(note)).file(file);
  const ruleSets = ruleFiles.flatMap<PlainMap>((file) => attempt(() => inline(file), problems) ?? []);
  const imported = joinParties(
    characterFiles.flatMap((file) => attempt(() => importParty(file, { current }), problems) ?? []),
  );
  if (edition && imported.edition && imported.edition !== edition)
    notes.push(`They were built with the ${imported.edition} rules, but the edition under Rules is ${edition}.`);

  const counts: string[] = [];
  const changed = rewrite(text, (data) => {
    if (!isPlainMap(data)) throw new InputError('The YAML that is open is no scenario.');
    const party = withCharacters(data, imported);
    const rules = withRuleSets(party.data, ruleSets, usualRules);
    if (party.count > 0) counts.push(counted(party.count, 'character'));
    if (rules.count > 0) counts.push(counted(rules.count, 'rule set'));
    notes.unshift(...party.notes, ...rules.notes);
    return rules.data;
  });
  return { text: changed, added: counts, notes, problems };
}
