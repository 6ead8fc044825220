import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { importParty } from '../../src/import/import-party.ts';
import { LIMITS } from '../../src/scenario/limits.ts';
import { resultsOf } from '../support/play.ts';
import { filesNamedIn } from './samples.ts';

const PAGES = [
  'README.md',
  'CONTRIBUTING.md',
  ...readdirSync('docs')
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];
const SMALL = { party: [{ class: 'cleric', level: 5 }], days: [{ events: [{ damage: '2d6' }, { pause: '1h' }] }] };

/** An example is a rule file, or scenario keys that are laid over a small scenario. */
function scenarioFor(text) {
  const data = parse(text, { merge: true });
  return 'extends' in data || 'rests' in data ? { ...SMALL, rules: [data] } : { ...SMALL, ...data };
}

describe.each(PAGES)('%s', (page) => {
  const text = readFileSync(page, 'utf8');
  const examples = [...text.matchAll(/^```yaml\n(.*?)^```/gms)].map(([, example]) => example);

  test.each(examples.map((example, at) => [at + 1, example]))('example %i plays', (_, example) => {
    expect(resultsOf(scenarioFor(example), 2, { files: filesNamedIn(example), importParty }).summary).not.toEqual([]);
  });

  test('links and paths lead somewhere', () => {
    const links = [...text.matchAll(/\]\((?!https?:)([^)#\s]*)(?:#([^)]*))?\)/g)];
    const broken = links.filter(([, path, anchor]) => {
      const target = path ? join(dirname(page), path) : page;
      if (!existsSync(target)) return true;
      const headings = anchor ? [...readFileSync(target, 'utf8').matchAll(/^#+ (.*)/gm)] : [];
      return (
        anchor &&
        !headings.some(
          ([, title]) =>
            title
              .toLowerCase()
              .replace(/[^\w -]/g, '')
              .replaceAll(' ', '-') === anchor,
        )
      );
    });
    const paths = [...text.matchAll(/`((?:src|tests|scenarios|scripts|bench)\/[\w./-]*)`/g)].map(([, path]) => path);
    expect([...broken.map(([link]) => link), ...paths.filter((path) => !existsSync(path))]).toEqual([]);
  });
});

test('the page of limits gives each one', () => {
  const page = readFileSync('docs/limits.md', 'utf8');
  const forms = (limit) => [limit.toLocaleString('en'), `${limit / 1e6} MB`, `${limit / 2 ** 20} MB`];
  expect(
    Object.entries(LIMITS).filter(([, limit]) => !forms(limit).some((form) => page.includes(`| ${form}`))),
  ).toEqual([]);
});
