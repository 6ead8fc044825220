import { describe, expect, test } from 'vitest';
import { longrestProgram } from '../../src/cli/program.ts';

/** Two values that each option takes, where "1" and "2" will not do. */
const VALUES = { set: ['a=1', 'b=2'], edition: ['2014', '2024'], as: ['rest-recovery', 'rest-recovery'] };

/** The options that a command would act on, or else the message of its refusal. Nothing is played. */
function parsed(name, words) {
  const program = longrestProgram(new AbortController().signal);
  const command = program.commands.find((each) => each.name() === name);
  command.configureOutput({ writeErr() {} }).action(() => {});
  const needed = command.options.filter(({ mandatory, long }) => mandatory && !words.includes(long));
  try {
    program.parse([name, name === 'list' ? 'spells' : 'file', ...needed.flatMap(({ long }) => [long, '1']), ...words], {
      from: 'user',
    });
    return command.opts();
  } catch (error) {
    return error.message;
  }
}

describe('an option that is given twice is honored or refused', () => {
  const options = longrestProgram(new AbortController().signal).commands.flatMap((command) =>
    command.options
      .filter((option) => option.required || option.optional)
      .map((option) => [command.name(), option.name()]),
  );

  test.each(options)('%s --%s', (name, option) => {
    const [first, second] = (VALUES[option] ?? ['1', '2']).map((value) => [`--${option}`, value]);
    const [one, other, both] = [first, second, [...first, ...second]].map((words) => parsed(name, words));
    const [a, b] = [one[option], other[option]];
    expect([a, b]).not.toContain(undefined);
    if (first[1] !== second[1]) expect(a).not.toEqual(b);
    if (typeof both === 'string') expect(both).toContain(`'--${option}' is given twice`);
    else expect(both[option]).toEqual(Array.isArray(a) ? [...a, ...b] : { ...a, ...b });
  });

  test('targets and rule sets add up, and one parameter cannot be set twice', () => {
    expect(parsed('solve', ['--target', 'a', '--target=b', '--rules', 'x,y', '--rules', 'z'])).toMatchObject({
      target: ['a', 'b'],
      rules: ['x', 'y', 'z'],
    });
    expect(parsed('run', ['--set', 'a=1', '--set', '$a=2'])).toContain('"a" is set twice');
    expect(parsed('run', ['--seed=1', '--seed=2'])).toContain('given twice');
  });
});

test('a dashboard that is written has no port', () => {
  expect(parsed('dashboard', ['--out', 'page.html', '--port', '1'])).toContain('cannot be used with');
});
