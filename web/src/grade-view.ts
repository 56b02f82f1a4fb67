import { callForJson } from '../referee/native';
import type { Editor } from './editor';
import { grade } from './grading';
import { IN_BROWSER, USUAL_LANGUAGE } from './in-browser';
import { address, byId, make, remember } from './page';
import { say } from './words';

interface Language {
  name: string;
  title: string;
  usual_file: string;
  in_browser: boolean;
}

const languages = callForJson<Language>('oxo_languages');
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

function chosenLanguage(): Language {
  return languages.find(({ name }) => name === languageChoice.value)!;
}

export function showGrade(): void {
  offer(
    exerciseChoice,
    exercises.map((each) => [each.short_name, each.title]),
    address().get('exercise'),
    'programmers',
  );
  const exercise = exercises[exerciseChoice.selectedIndex];
  // Those that run here come first.
  const offered = languages
    .filter(({ name }) => exercise.languages.includes(name))
    .sort((a, b) => Number(b.in_browser) - Number(a.in_browser));
  offer(
    languageChoice,
    offered.map(({ name, title }) => [name, title]),
    address().get('language'),
    exercise.languages.includes(USUAL_LANGUAGE) ? USUAL_LANGUAGE : offered[0].name,
  );

  const { name, usual_file: file, in_browser: runsHere } = chosenLanguage();
  byId('in-browser').hidden = !runsHere;
  byId('elsewhere').hidden = runsHere;
  byId('command').textContent = `scripts/run grade ${exerciseChoice.value} ${file}`;
  editor ??= import('./editor').then(({ makeEditor }) =>
    makeEditor(byId('editor'), 'editor-label'),
  );
  if (runsHere) void editor.then((each) => each.setMode(IN_BROWSER[name].editorMode));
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
  const { name, title, usual_file: file } = chosenLanguage();
  showOutcome(IN_BROWSER[name].isSlowToStart ? say('loading', title) : say('running'));
  try {
    const report = await grade({
      exercise: exerciseChoice.value,
      language: name,
      file,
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
