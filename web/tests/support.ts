import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect } from '@playwright/test';

export const root = fileURLToPath(new URL('../../', import.meta.url));

export function oxo(words, input = '') {
  const options = { input, encoding: 'utf8', maxBuffer: 1 << 28, stdio: 'pipe' } as const;
  try {
    return execFileSync(`${root}build/oxo`, words, options);
  } catch (error) {
    if (error.status !== 1) throw error;
    return error.stdout;
  }
}

const languages = { js: 'javascript', py: 'python', ts: 'typescript' };

/** A file with no folder is one of its language's test solutions. */
export function solution(file, old = '', replacement = '') {
  const own = `languages/${languages[file.split('.').pop()]}/tests`;
  const text = readFileSync(
    `${root}${file.includes('/') ? 'tests/data/solutions' : own}/${file}`,
    'utf8',
  );
  expect(text).toContain(old);
  return text.replace(old, replacement);
}

export function columnBug(extension) {
  const both = extension === 'py' ? " == 'O' and " : " == 'O' && ";
  const right = ['board[0][i]', 'board[1][i]', 'board[2][i]'].join(both);
  return solution(
    `programmers.${extension}`,
    right,
    ['board[i][0]', 'board[i][0]', 'board[i][2]'].join(both),
  );
}

export async function startGrading(page, exercise, extension, source, more = '') {
  await page.goto(`#view=grade&exercise=${exercise}&language=${languages[extension]}${more}`);
  await page.locator('.cm-content').click();
  await page.keyboard.press('ControlOrMeta+a');
  await page.locator('.cm-content').evaluate((editor, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', text);
    editor.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  }, source);
  await page.locator('#run').click();
  await expect(page.locator('#outcome')).not.toBeEmpty();
}

export async function grade(page, ...what: [string, string, string, string?]) {
  await startGrading(page, ...what);
  await expect(page.locator('#progress')).toBeHidden();
  return `${await page.locator('#outcome').textContent()}\n${await page.locator('#report').textContent()}`;
}
