// The page's own words. The referee's sentences are in sentences.ko.json.
import { call } from '../referee/native';
import sentences from './sentences.ko.json';

const en = {
  referee: 'Referee',
  grade: 'Grade',
  otherLanguage: '한국어',
  refereeTitle: 'Can this board arise in a game?',
  boardHelp: 'Click a cell to change it. By keyboard: the arrows, then X, O or Delete.',
  cell: '[{0},{1}]: {2}',
  empty: 'empty',
  inLine: 'in a winning line',
  atFault: 'at fault',
  back: 'Back',
  forward: 'Forward',
  step: 'Move {0} of {1}',
  stepMove: 'Move {0} of {1}: {2} at [{3},{4}]',
  repairs: 'Change one cell, [row,column] from 0, to make it legal',
  noRepairs: 'No legal board is one cell away.',
  repair: '[{0},{1}] to {2}',
  game: 'Game',
  tictactoe: 'Tic-tac-toe',
  connect4: 'Connect Four',
  gomoku: 'Gomoku',
  first: 'Who starts',
  either: 'Either',
  k: 'In a row (k)',
  width: 'Columns',
  height: 'Rows',
  gravity: 'Marks fall',
  exact: 'Exactly k wins',
  clear: 'Clear the board',
  paste: 'Or paste a board, in any form',
  marks: 'Its marks for X,O,empty',
  place: 'Line {0}, column {1}: {2}',
  several: 'There are {0} boards in the text. This is the first.',
  tooLarge: 'This page shows boards of up to 30x30. The oxo command takes larger ones.',
  badAddress: 'The address holds no board that can be read.',
  gradeTitle: 'Find the board that your code gets wrong',
  exercise: 'Exercise',
  language: 'Language',
  editor: 'Paste your solution, just as you would submit it.',
  run: 'Grade',
  stop: 'Stop',
  hints: 'Explain the bug',
  loading: 'Loading {0}…',
  running: 'Running your code…',
  stopped: 'Stopped.',
  noCode: 'There is no code to grade yet.',
  broken: 'The grader could not run: {0}',
  elsewhere: 'This language needs its compiler. In a copy of oxo, run:',
  privacy: 'Everything runs in this browser. Your code is sent nowhere.',
};

const ko: typeof en = {
  referee: '판정',
  grade: '채점',
  otherLanguage: 'English',
  refereeTitle: '게임에서 나올 수 있는 보드일까요?',
  boardHelp: '칸을 누르면 바뀝니다. 키보드로는 방향키로 옮긴 뒤 X, O, Delete를 누르세요.',
  cell: '[{0},{1}] 칸: {2}',
  empty: '빈칸',
  inLine: '이긴 줄',
  atFault: '문제가 되는 칸',
  back: '이전',
  forward: '다음',
  step: '{1}수 중 {0}수',
  stepMove: '{1}수 중 {0}수: [{3},{4}]에 {2}',
  repairs: '한 칸([행,열], 0부터)만 바꾸면 나올 수 있는 보드가 됩니다',
  noRepairs: '한 칸만 바꿔서는 나올 수 있는 보드가 되지 않습니다.',
  repair: '[{0},{1}] → {2}',
  game: '게임',
  tictactoe: '틱택토',
  connect4: '커넥트 포',
  gomoku: '오목',
  first: '선공',
  either: '누구든',
  k: '이을 개수(k)',
  width: '열',
  height: '행',
  gravity: '표시가 아래로 떨어짐',
  exact: '정확히 k개만 승리',
  clear: '보드 비우기',
  paste: '또는 어떤 형식이든 보드를 붙여 넣으세요',
  marks: 'X,O,빈칸의 기호',
  place: '{0}번째 줄 {1}번째 글자: {2}',
  several: '보드가 {0}개 있습니다. 그중 첫 번째입니다.',
  tooLarge: '이 페이지는 30x30까지만 보여 줍니다. 더 큰 보드는 oxo 명령을 쓰세요.',
  badAddress: '주소에 읽을 수 있는 보드가 없습니다.',
  gradeTitle: '내 코드가 틀리는 보드 찾기',
  exercise: '문제',
  language: '언어',
  editor: '제출할 풀이를 그대로 붙여 넣으세요.',
  run: '채점하기',
  stop: '중지',
  hints: '버그 설명 보기',
  loading: '{0} 불러오는 중…',
  running: '코드를 실행하는 중…',
  stopped: '중지했습니다.',
  noCode: '채점할 코드가 아직 없습니다.',
  broken: '채점기를 실행하지 못했습니다: {0}',
  elsewhere: '이 언어에는 컴파일러가 필요합니다. oxo를 내려받은 폴더에서 다음을 실행하세요.',
  privacy: '모든 것이 이 브라우저 안에서 실행됩니다. 코드는 어디로도 전송되지 않습니다.',
};

export type Word = keyof typeof en;

export function say(word: Word, ...values: (string | number)[]): string {
  const words = document.documentElement.lang === 'ko' ? ko : en;
  return words[word].replace(/\{(\d)\}/g, (_, slot) => String(values[slot]));
}

export function speak(korean: boolean): void {
  document.documentElement.lang = korean ? 'ko' : 'en';
  call('oxo_translate', korean ? JSON.stringify(sentences) : 0);
  for (const node of document.querySelectorAll<HTMLElement>('[data-text]')) {
    node.textContent = say(node.dataset.text as Word);
  }
}
