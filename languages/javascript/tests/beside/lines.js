const LINES = ['012', '345', '678', '036', '147', '258', '048', '246'];
module.exports.won = (cells, mark) => LINES.some((line) => [...line].every((i) => cells[i] === mark));
