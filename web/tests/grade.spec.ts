import { writeFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { columnBug, grade, oxo, root, solution, startGrading } from './support';

const words = (text) => text.replace(/\s+/g, ' ').trim();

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
    expect(words(report)).toContain(words(oxo(['grade', 'programmers', file])));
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
    expect(words(report)).toContain(words(oxo(['grade', exercise, file])));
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

test('other languages get the command, and no code comes from the address', async ({ page }) => {
  await page.goto('#view=grade&exercise=leetcode&language=java&code=alert(1)&source=alert(1)');
  await expect(page.locator('#command')).toHaveText('scripts/run grade leetcode Solution.java');
  await page.getByLabel('Language').selectOption('python');
  await expect(page.locator('.cm-content')).toHaveText('');
});
