const draw: string[] = ['XOX', 'XOO', 'OXX'];
const unused = ['X  ', 'XO ', 'XO '];

describe('states', () => {
  test.each([
    [['XXX', 'OO ', '   '], 'win'],
    [['XO ', ' X ', 'O X'], 'win'],
  ])('wins %s', (board, expected) => expect(gamestate(board)).toBe(expected));

  describe.skip('later', () => {
    it('draws', () => expect(gamestate(draw)).toBe('draw')); // Not unused.
  });

  /* it('old', () => expect(gamestate([' X ', 'OX ', 'OX '])).toBe('win')); */

  it('computed', () => expect(gamestate(['X' + '  ', '   ', '   '])).toBe('ongoing'));

  for (const { board, state } of [
    { board: [`OOO`, `XX `, `X  `], state: 'win' },
    { board: ['X  ', '   ', '   '], state: 'ongoing' },
  ]) {
    it(`is ${state}`, () => expect(gamestate(board)).toBe(state));
  }

  it('goes on', function () {
    expect(gamestate(['   ', ' O ', '  X'])).toBe('ongoing');
  });
  // ADD
});
