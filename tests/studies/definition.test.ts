import { closeSync, openSync } from 'node:fs';
import { devNull } from 'node:os';
import { join } from 'node:path';
import { PassThrough } from 'node:stream';
import { Command } from 'commander';
import { expect, onTestFinished, test, vi } from 'vitest';
import { addStudy } from '../../src/cli/commands/study.ts';
import { TARGETS_FIELD } from '../../src/studies/question/fields.ts';
import { studyDocument } from '../../src/studies/report/study-document.ts';
import { defineStudy } from '../../src/studies/study.ts';
import { questionIn } from '../../src/web/dashboard/text/study-question.ts';
import { contentsOf, folderWith } from '../support/command.ts';
import { LEFT_TO_DIE } from './studying.ts';

const echo = defineStudy({
  form: {
    summary: 'write the question down',
    title: 'Echo',
    about: 'Writes the question down.',
    fields: { target: TARGETS_FIELD, note: { kind: 'text', repeats: false, help: 'anything', label: 'Note' } },
    hasFirstLook: false,
  },
  search: async (scenarioAt, question) => ({ scenario: scenarioAt({}), question }),
  files: ({ question }) => [{ path: 'echo.yaml', content: JSON.stringify(question) }],
  document: ({ scenario }, command) =>
    studyDocument(scenario, command, { kind: 'Echo', subtitle: command, findings: [], sections: [], method: [] }),
  reach: () => 0,
});

test('a definition alone makes a command', async () => {
  const folder = folderWith({ 'fall.yaml': LEFT_TO_DIE });
  // Wherever the tests' own output goes, the command's goes to a stream.
  const stdout = Object.assign(new PassThrough(), { fd: openSync(devNull, 'w') });
  onTestFinished(() => closeSync(stdout.fd));
  vi.spyOn(process, 'stdout', 'get').mockReturnValue(stdout);
  const program = new Command().exitOverride();
  addStudy(program, 'echo', echo, new AbortController().signal);
  const words = ['--target', 'a', '--target', 'b', '--note', 'c', '--workers', '1', '--no-charts'];
  await program.parseAsync(['echo', join(folder, 'fall.yaml'), ...words, '--out', folder], { from: 'user' });
  vi.restoreAllMocks();
  expect(JSON.parse(contentsOf(folder)['echo.yaml'])).toEqual({ target: ['a', 'b'], note: 'c' });
  expect(String(stdout.read())).toContain('longrest echo fall.yaml --target a --target b --note c');
});

test("the dashboard reads a study's question by the same fields", () => {
  expect(questionIn('# longrest echo a.yaml --target "a<1" --target b --note c\n', { echo: echo.form })).toMatchObject({
    study: 'echo',
    given: { target: ['a<1', 'b'], note: ['c'] },
  });
});
