let cells = '', lead = 0, marks = 0;
function say(answer) { console.log(answer, '\n'); process.exit(); }
const won = (mark) => ['012', '345', '678', '036', '147', '258', '048', '246'].some((line) => [...line].every((i) => cells[i] == mark));
function main() {
    for (const cell of cells) if (cell != '.') marks++, lead += cell == 'X' ? 1 : -1;
    if (lead < 0 || lead > 1 || (won('X') && lead != 1) || (won('0') && lead != 0)) say('illegal');
    if (won('X')) say('the first player won');
    if (won('0')) say('the second player won');
    say(marks == 9 ? 'draw' : lead == 0 ? 'first' : 'second');
}
require('readline').createInterface({ input: process.stdin }).on('line', (row) => (cells += row)).on('close', main);
