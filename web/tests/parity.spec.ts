// The page gives the command's verdict, or else says that it has met a limit of its own.
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { expect, test as base, type Page } from '@playwright/test';
import { SOLUTIONS, type Solution } from './solutions';
import { isFull, languages, openGrade, pasteInto, result, root, run, words } from './support';

/** One tab serves all of a worker's tests, so that Python starts once, as it does for a user. */
const test = base.extend<object, { tab: Page }>({
  tab: [
    async ({ browser }, use, { project }) => use(await browser.newPage(project.use)),
    { scope: 'worker' },
  ],
});

/** Only for a file beside the solution, a package, a compiler or other processes may the page meet a limit. */
const LIMIT =
  /does not have: (tsc|import (\.|@?absent|code\.|project|rules|no_such_module|numpy|_multiprocessing)\S*) That is/;

/** These pause, leak or answer by chance, so two runs agree on the verdict but not on counts. */
const UNSTEADY = /random_wrong|busy_spell|leak_/;

/** Those that a browser is likeliest to get wrong, but for the slowest. */
const QUICK = /page\/(?!.*(table|recursion|os-read))/;

function sourceOf({ file, edits = [] }: Solution) {
  const text = readFileSync(root + file, 'utf8');
  return edits.reduce((edited, [old, replacement]) => edited.replace(old, () => replacement), text);
}

async function verdictOfThePage(page, { file, exercise, flags }: Solution, source) {
  const isFile = exercise?.endsWith('.toml');
  const language =
    languages[
      file
        .split('.')
        .pop()!
        .replace(/^[cm]|x$/, '')
    ];
  await openGrade(page, exercise && !isFile ? exercise : 'game', language);
  if (isFile) {
    await page.locator('#exercise').selectOption('file');
    await pasteInto(page, '#exercise-editor', '?');
    await expect(page.locator('#statement')).toContainText('mistake');
    await pasteInto(page, '#exercise-editor', readFileSync(root + exercise, 'utf8'));
    await expect(page.locator('#statement')).not.toContainText('mistake');
    await page.locator('#solution-language').selectOption(language);
  }
  const valueOf = (flag) => (flags!.includes(flag) ? flags![flags!.indexOf(flag) + 1] : '');
  if (!exercise) {
    await page.locator('#game [name=exact]').setChecked(flags!.includes('--exact'));
    await page.locator('#game [name=preset]').selectOption(valueOf('--game'));
    await page.locator('#game [name=function]').fill(valueOf('--function'));
  }
  await page.locator('#time-limit').fill(valueOf('--time-limit') || '2');
  await pasteInto(page, '#editor', source);
  await page.locator('#run').click();
  await page.locator('#outcome .headline').waitFor();
  const text = await result(page);
  return { text, headline: await page.locator('#outcome .headline').innerText() };
}

for (const solution of SOLUTIONS.filter(({ file }) => isFull || QUICK.test(file))) {
  test(solution.name, async ({ tab: page }, info) => {
    test.slow();
    const { name, file, exercise } = solution;
    const flags = [...(solution.flags ?? [])];
    if (/slow-table/.test(name)) flags.push('--time-limit', '10');
    const source = sourceOf(solution);
    const ofThePage = await verdictOfThePage(page, { ...solution, flags }, source);
    if (ofThePage.text.includes("page's own limit, and")) {
      info.annotations.push({ type: 'limit' });
      return expect(ofThePage.text).toMatch(LIMIT);
    }

    // A game's missing neighbour cannot be told from a library, so the page names both causes.
    if (['python GameInAPackage', 'python GameThatImportsAPackage'].includes(name))
      return expect(ofThePage.text).toMatch(/depends on (rules|settings).*the fault is the page's/);

    const folder = info.outputPath('copy');
    cpSync(root + dirname(file).replace(/(languages\/\w+\/tests).*/, '$1'), folder, {
      recursive: true,
    });
    const copy = `${folder}/${file.match(/languages\/\w+\/tests\/(.*)/)?.[1] ?? basename(file)}`;
    writeFileSync(copy, source);
    const what = exercise ? [exercise, copy] : [copy];
    const { out, err } = await run(`${root}build/oxo`, ['grade', ...what, ...flags], root);
    test.skip(/needs Python 3\.\d+ or later/.test(err), "The command's Python is older");
    const headline = out.match(/^(Right|Wrong|Too slow|Not finished).*/m)?.[0];
    const context = `The command:\n${err}${out.slice(0, 600)}\nThe page:\n${ofThePage.text.slice(0, 600)}`;
    if (!headline) return expect(ofThePage.headline, context).toBe('It could not be graded.');
    if (UNSTEADY.test(name) || out.includes('Stopped early'))
      return expect(ofThePage.headline, context).toContain(headline.split(' ')[0]);
    expect(ofThePage.headline, context).toBe(headline);
    for (const [explanation] of out.matchAll(/^Your code behaves as if[^]*?\n\n/gm))
      expect(ofThePage.text, context).toContain(words(explanation));
  });
}
