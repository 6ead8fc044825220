import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { files } from './recipes.ts';

test('the cookbook page shows every file of the cookbook, as it is', () => {
  const page = readFileSync('docs/cookbook.md', 'utf8');
  const shown = [...page.matchAll(/\(\.\.\/scenarios\/cookbook\/(\S+)\)\s+```yaml\r?\n([^`]*)```/g)];
  expect(Object.fromEntries(shown.map(([, path, text]) => [path, text]))).toEqual(files);
  expect(page.match(/```yaml/g)).toHaveLength(shown.length);
});
