const { won } = require('./lines');
var validTicTacToe = function (board) {
  const cells = board.join(''), lead = cells.split('X').length - cells.split('O').length;
  return (lead === 0 && !won(cells, 'X')) || (lead === 1 && !won(cells, 'O'));
};
