import { idOf, wordsOf } from '../../game/names.ts';
import type { Path, Spot } from '../read/spot.ts';
import { suggest } from '../read/suggest.ts';
import type { Rules } from '../schema/rule-set.ts';

type Rests = Rules['rests'];

/** The key of the rest that a field names, however it was typed. */
export function restNamed(rests: Rests, name: string | undefined): string | undefined {
  return name === undefined ? undefined : Object.keys(rests).find((key) => idOf(key) === idOf(name));
}

export const restTitle = (rests: Rests, key: string): string => rests[key]?.title ?? wordsOf(key);

/**
 * Checks that rests can be told apart, that every rest that is named exists, and that no rest includes itself.
 * `layerOf` gives the place, among the rule set's files, of the last that wrote a path.
 */
export function checkRestNames({ rests }: Rules, spot: Spot, layerOf: (path: Path) => number): void {
  const keys = Object.keys(rests);
  if (keys.length === 0) {
    spot.reportOnce(
      'This rule set has no rests. Add "extends: srd-2014" to start from one, or list them under "rests".',
    );
  }
  for (const [key, { includes, interruption, limit }] of Object.entries(rests)) {
    const here = spot.at('rests', key);
    const title = restTitle(rests, key);
    const twin = keys.find((other) => restTitle(rests, other) === title);
    if (restNamed(rests, key) !== key) here.report(`The rest "${key}" is given twice.`);
    else if (twin !== key)
      here.report(`The rests "${twin}" and "${key}" are both called "${title}". Give one another title.`);

    const check = (name: string | undefined, ...field: string[]) => {
      const named = restNamed(rests, name);
      if (name === undefined || (named !== undefined && (named !== key || field[0] === 'includes'))) return;
      const hint = named
        ? ' It must name another rest.'
        : ` There is no such rest.${suggest(
            name,
            keys.filter((other) => other !== key),
          )}`;
      here.at(...field).reportOnce(`"${field.join('.')}" of the rest "${key}" names "${name}".${hint}`);
    };
    const unlessNone = (name: string | undefined) => (name === 'none' ? undefined : name);
    check(unlessNone(includes?.rest), 'includes');
    check(unlessNone(interruption.counts_as), 'interruption', 'counts_as');
    check(limit === 'none' ? undefined : limit.between?.rest, 'limit', 'between', 'rest');

    const loop = loopFrom(rests, key);
    const writtenIn = (each: string) => layerOf(['rests', each, 'includes']);
    const [closer] = keys.filter((each) => loop.includes(each)).sort((a, b) => writtenIn(b) - writtenIn(a));
    if (closer === key) {
      here
        .at('includes')
        .report(
          `The rest "${key}" includes itself, so it would heal without end: ${[...loop, key].join(' includes ')}.`,
        );
    }
  }
}

/** The rests through which one comes to include itself, or none. */
function loopFrom(rests: Rests, start: string): string[] {
  const chain: string[] = [];
  for (let key: string | undefined = start; key !== undefined; key = restNamed(rests, rests[key]?.includes?.rest)) {
    if (chain.includes(key)) return key === start ? chain : [];
    chain.push(key);
  }
  return [];
}
