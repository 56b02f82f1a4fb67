import { callForJson } from '../referee/native';
import type { Editor } from './editor';
import { grade } from './grading';
import { address, byId, make, remember } from './page';
import { say } from './words';

const LANGUAGES: Record<string, [name: string, file: string]> = {
  python: ['Python', 'solution.py'],
  javascript: ['JavaScript', 'solution.js'],
  cpp: ['C++', 'solution.cpp'],
  java: ['Java', 'Solution.java'],
  csharp: ['C#', 'Solution.cs'],
};

const exercises = callForJson<{ short_name: string; title: string; languages: string[] }>(
  'oxo_exercises',
);
const exerciseChoice = byId<HTMLSelectElement>('exercise');
const languageChoice = byId<HTMLSelectElement>('solution-language');
const progress = byId<HTMLProgressElement>('progress');
let editor: Promise<Editor> | undefined;
let running: AbortController | undefined;

function offer(
  select: HTMLSelectElement,
  choices: string[][],
  wanted: string | null,
  usual: string,
): void {
  select.replaceChildren(
    ...choices.map(([value, text]) => Object.assign(make('option', text), { value })),
  );
  select.value = choices.some(([value]) => value === wanted) ? wanted! : usual;
}

export function showGrade(): void {
  offer(
    exerciseChoice,
    exercises.map((each) => [each.short_name, each.title]),
    address().get('exercise'),
    'programmers',
  );
  const { languages } = exercises[exerciseChoice.selectedIndex];
  const offered = Object.keys(LANGUAGES).filter((each) => languages.includes(each));
  offer(
    languageChoice,
    offered.map((each) => [each, LANGUAGES[each][0]]),
    address().get('language'),
    offered[0],
  );

  const language = languageChoice.value;
  const runsHere = language === 'python' || language === 'javascript';
  byId('in-browser').hidden = !runsHere;
  byId('elsewhere').hidden = runsHere;
  byId('command').textContent =
    `scripts/run grade ${exerciseChoice.value} ${LANGUAGES[language][1]}`;
  editor ??= import('./editor').then(({ makeEditor }) =>
    makeEditor(byId('editor'), 'editor-label'),
  );
  void editor.then((each) => each.setLanguage(language));
}

/** The first line is announced, and the rest follows as it is. */
function showOutcome(text: string, tone = ''): void {
  const [first, ...rest] = text.split('\n');
  byId('outcome').textContent = first;
  byId('outcome').className = tone;
  byId('report').textContent = rest.join('\n').replace(/^\n+|\n+$/g, '');
  byId('report').hidden = !byId('report').textContent;
}

function showRunning(isRunning: boolean): void {
  progress.hidden = !isRunning;
  progress.removeAttribute('value');
  byId('run').ariaDisabled = String(isRunning);
  if (!isRunning && document.activeElement === byId('stop')) byId('run').focus();
  byId<HTMLButtonElement>('stop').disabled = !isRunning;
}

async function run(): Promise<void> {
  const source = (await editor)?.text() ?? '';
  if (running) return;
  if (!source.trim()) return showOutcome(say('noCode'));
  running = new AbortController();
  showRunning(true);
  showOutcome(say(languageChoice.value === 'python' ? 'loadingPython' : 'running'));
  try {
    const report = await grade({
      exercise: exerciseChoice.value,
      language: languageChoice.value,
      hints: byId<HTMLInputElement>('hints').checked,
      source,
      signal: running.signal,
      onProgress(done, total) {
        if (done === 0) showOutcome(say('running'));
        Object.assign(progress, { max: total, value: done });
      },
    });
    if ('failure' in report) showOutcome(report.failure, 'bad');
    else
      showOutcome(
        [report.text, ...report.notes].join('\n'),
        report.grade.result === 'right' ? 'good' : 'bad',
      );
  } catch (error) {
    showOutcome(running.signal.aborted ? say('stopped') : say('broken', String(error)));
  }
  running = undefined;
  showRunning(false);
}

byId('run').addEventListener('click', run);
byId('stop').addEventListener('click', () => running?.abort());
for (const select of [exerciseChoice, languageChoice]) {
  select.addEventListener('change', () => {
    running?.abort();
    showOutcome('');
    remember({ exercise: exerciseChoice.value, language: languageChoice.value });
    showGrade();
  });
}
