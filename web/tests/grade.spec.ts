import { writeFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { columnBug, grade, oxo, root, solution, startGrading } from './support';

const words = (text) => text.replace(/\s+/g, ' ').trim();

/** Without the command to run next, which is of no use on the page. */
const commandsReport = (exercise, file) =>
  words(oxo(['grade', exercise, file])).split(' To find the faulty line:')[0];

for (const extension of ['js', 'py']) {
  test(`${extension}: right functions and programs`, async ({ page }) => {
    for (const exercise of ['exercism', 'codeforces']) {
      const source = solution(`${exercise}.${extension}`);
      expect(await grade(page, exercise, extension, source)).toContain('Right on all 19,683');
    }
  });

  test(`${extension}: a wrong solution gets the command's report`, async ({ page }, info) => {
    const file = info.outputPath(`a.${extension}`);
    writeFileSync(file, columnBug(extension));
    const report = await grade(page, 'programmers', extension, columnBug(extension));
    expect(report).toContain('Wrong on 703');
    expect(words(report)).toContain(commandsReport('programmers', file));
  });

  test(`${extension}: a hang is pinned to its board, and can be stopped`, async ({ page }) => {
    const [start, hang] =
      extension === 'py'
        ? ['#START', "while ''.join(board) == 'O........': pass"]
        : ['//START', "while (board.join('') == 'O........');"];
    const source = solution(`programmers.${extension}`, start, hang);
    expect(await grade(page, 'programmers', extension, source)).toContain('A hang on 1 board');
    // Hanging on every board, this run cannot end before a slow machine gets to the button.
    const endless = extension === 'py' ? 'while True: pass' : 'while (true);';
    await startGrading(page, 'programmers', extension, source.replace(hang, endless));
    await expect(page.locator('#outcome')).toHaveText('Running your code…');
    await page.getByRole('button', { name: 'Stop' }).click();
    await expect(page.locator('#outcome')).toHaveText('Stopped.');
  });

  test(`${extension}: a syntax error has its line`, async ({ page }) => {
    expect(await grade(page, 'programmers', extension, '\n\nx = = 1')).toMatch(
      /does not compile[^]*(line |js:)3/,
    );
  });
}

test('leftover state is a bug where one process gets many boards', async ({ page }) => {
  const source = solution(
    'baekjoon.py',
    '#START',
    "if 'won_before' in dir(): cells = '.' * 9\n    if cells == '....OOXXX': won_before = True",
  );
  const report = await grade(page, 'baekjoon', 'py', source);
  expect(report).toContain('keeps state');
  expect(report).toContain('first given 1 board:\n    .../.OO/XXX');
});

for (const name of ['state_by_order.js', 'state_first_call.js', 'prompt.py']) {
  test(`${name} gets the command's report`, async ({ page }) => {
    const exercise = name === 'prompt.py' ? 'uva' : 'leetcode';
    const report = await grade(page, exercise, name.slice(-2), solution(`verdicts/${name}`));
    const file = `${root}tests/data/solutions/verdicts/${name}`;
    expect(report).toContain('Wrong on');
    expect(words(report)).toContain(commandsReport(exercise, file));
  });
}

test('a sample is graded and shrunk, and output is never HTML', async ({ page }) => {
  const source =
    "class GomokuBoardChecker { check(b) { return b.length > 9 ? '<img src=x>' : 'DRAW'; } }";
  const report = await grade(page, 'topcoder', 'js', source);
  expect(report).toContain('This is a sample');
  expect(report).toContain('<img src=x>');
  await expect(page.locator('img')).toHaveCount(0);
});

test('TypeScript is graded, and a crash has its line', async ({ page }) => {
  expect(await grade(page, 'codewars', 'ts', solution('codewars.ts'))).toContain('Right on all');
  const crashing = solution('codewars.ts', 'return cells[a]!', 'return board[3][0]');
  expect(await grade(page, 'codewars', 'ts', crashing)).toContain('(line 6)');
  const broken = solution('codewars.ts', 'const cells =', 'const cells: =');
  expect(await grade(page, 'codewars', 'ts', broken)).toMatch(/does not compile[^]*solution\.ts:4/);
});

test('a TypeScript program may import from Node and await', async ({ page }) => {
  const source = `import { createInterface } from 'node:readline';
    for await (const line of createInterface({ input: process.stdin }) as AsyncIterable<string>) {
      if (line !== 'end') console.log('invalid');
    }`;
  expect(await grade(page, 'baekjoon', 'ts', source)).toContain('Wrong on 958');
});

test('sucrase and lodash are fetched only for code that needs them', async ({ page }) => {
  const fetched: string[] = [];
  page.on('request', (request) => fetched.push(request.url()));
  expect(await grade(page, 'leetcode', 'js', solution('banner.js'))).toContain('Right on all');
  expect(fetched.join()).not.toMatch(/lodash|transpile/);
  const report = await grade(page, 'leetcode', 'ts', solution('leetcode.ts'));
  expect(report).toMatch(/Right on all[^]*imported lodash/);
  expect(fetched.join()).toMatch(/transpile[^]*lodash/);
});

test('an import that the page lacks is named', async ({ page }) => {
  expect(await grade(page, 'exercism', 'ts', solution('exercism.ts'))).toContain('imports ./lines');
});

test('an error that only the browser finds has its line', async ({ page }) => {
  const source = 'export const gamestate = () => 1;\nlet a;\nlet a;';
  expect(await grade(page, 'exercism', 'js', source)).toMatch(/does not compile[^]*js:3/);
});

test('the languages are those of the exercise, and Python is chosen', async ({ page }) => {
  await page.goto('#view=grade&exercise=exercism');
  await expect(page.getByLabel('Language')).toHaveValue('python');
  await expect(page.getByLabel('Language')).toContainText('TypeScript');
  await expect(page.getByLabel('Language')).not.toContainText('C++');
});

test('other languages get the command, and no code comes from the address', async ({ page }) => {
  await page.goto('#view=grade&exercise=leetcode&language=java&code=alert(1)&source=alert(1)');
  await expect(page.locator('#command')).toHaveText('scripts/run grade leetcode Solution.java');
  await page.getByLabel('Language').selectOption('python');
  await expect(page.locator('.cm-content')).toHaveText('');
});
