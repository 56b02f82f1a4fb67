const { won } = require('./beside/lines.js');
let input = '';
process.stdin.on('data', (chunk) => (input += chunk));
process.stdin.on('end', () => {
  for (const grid of input.replace(/[^XO.]/g, '').match(/.{9}/g)) {
    const x = grid.replace(/[^X]/g, '').length, o = grid.replace(/[^O]/g, '').length;
    console.log((x == o && !won(grid, 'X')) || (x == o + 1 && !won(grid, 'O')) ? 'yes' : 'no');
  }
});
