import { readdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import AxeBuilder from '@axe-core/playwright';
import { expect, test } from '@playwright/test';
import { columnBug, grade, root } from './support';

for (const [width, colorScheme, lang] of [
  [1100, 'light', 'en'],
  [375, 'dark', 'ko'],
] as const) {
  test(`every state passes axe and fits ${width} pixels, ${colorScheme}, in ${lang}`, async ({
    page,
  }, info) => {
    await page.setViewportSize({ width, height: 760 });
    await page.emulateMedia({ colorScheme });
    const inspect = async (name) => {
      await page.screenshot({ path: info.outputPath(`${name}.png`), fullPage: true });
      expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
        width,
      );
    };
    const states = {
      won: 'board=XOX/OXO/..X',
      invalid: 'board=XXX/OO./O..',
      gomoku: `k=5&board=${Array(15).fill('.'.repeat(15)).join('/')}`,
      java: 'view=grade&language=java',
    };
    for (const [name, settings] of Object.entries(states)) {
      await page.goto(`#${settings}&lang=${lang}`);
      await expect(page.locator('h2:visible')).not.toBeEmpty();
      await inspect(name);
    }
    const report = await grade(page, 'programmers', 'js', columnBug('js'), `&lang=${lang}`);
    expect(report).toContain(lang === 'ko' ? 'O의 세로줄을 보지 못함' : "never sees O's columns");
    await inspect('report');
  });
}

test('it asks no other site for anything, and for Python only when that is needed', async ({
  page,
  baseURL,
}) => {
  const requests: string[] = [];
  page.context().on('request', (request) => requests.push(request.url()));
  await grade(page, 'programmers', 'js', columnBug('js'));
  expect(requests.filter((url) => /pyodide|python/.test(url))).toEqual([]);
  await grade(page, 'programmers', 'py', 'x = = 1');
  expect(requests.some((url) => url.includes('pyodide'))).toBe(true);
  expect(requests.filter((url) => !url.startsWith(baseURL!))).toEqual([]);
});

test('what the first view needs is under 300 KB compressed', async ({ page }) => {
  const files = new Set<string>();
  page.on('request', (request) =>
    files.add(new URL(request.url()).pathname.slice(1) || 'index.html'),
  );
  await page.goto('');
  await expect(page.locator('#headline')).not.toBeEmpty();
  expect([...files].some((name) => name.endsWith('.wasm'))).toBe(true);
  const size = [...files].reduce(
    (sum, name) => sum + gzipSync(readFileSync(`${root}build/web/${name}`)).length,
    0,
  );
  console.log(`${size} bytes`);
  expect(size).toBeLessThan(300_000);
});

test('every sentence has a Korean translation with the same blanks', () => {
  // The page audits, marks and fixes nothing, and reads no judge's input, no exercise file and no game file.
  const unused =
    /audit|class_report|suite|test_file|exercise_file|checks_table|assumption|\/fix\.|game_code|judge_format|\/exercise\.cpp/;
  const sentences = new Set<string>();
  for (const layer of 'core read exercise cases faults diagnose grade report capi'.split(' ')) {
    for (const name of readdirSync(`${root}src/${layer}`, { recursive: true, encoding: 'utf8' })) {
      if (!name.endsWith('pp') || unused.test(`/${name}`)) continue;
      const code = readFileSync(`${root}src/${layer}/${name}`, 'utf8');
      for (const [, literals] of code.matchAll(/\bsay\(\s*((?:"(?:[^"\\]|\\.)*"\s*)+)/g)) {
        sentences.add(
          literals
            .match(/"(?:[^"\\]|\\.)*"/g)!
            .map((part) => JSON.parse(part))
            .join(''),
        );
      }
    }
  }
  const korean = JSON.parse(readFileSync(`${root}web/src/sentences.ko.json`, 'utf8'));
  expect(Object.keys(korean).sort()).toEqual([...sentences].sort());
  const blanks = (text) => new Set(text.match(/\{\d\}/g));
  for (const sentence of sentences)
    expect(blanks(korean[sentence]), sentence).toEqual(blanks(sentence));
});

test("each of the page's own words changes with the language", async ({ page }) => {
  await page.goto('#lang=en');
  await expect(page.locator('#headline')).not.toBeEmpty();
  const english = await page.locator('[data-text]').allTextContents();
  await page.getByRole('button', { name: '한국어' }).click();
  await expect(page.locator('#language')).toHaveAttribute('lang', 'en');
  const korean = await page.locator('[data-text]').allTextContents();
  expect(english.filter((text, i) => !text || !/[가-힣]/.test(korean[i]))).toEqual([]);
});
