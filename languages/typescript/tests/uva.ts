import * as fs from 'fs';
import { won } from './lines.js';

const [count, ...rows]: string[] = fs.readFileSync(0, 'utf8').trim().split(/\s+/);
for (let i = 0; i < Number(count); i++) {
  const cells = rows.slice(3 * i, 3 * i + 3).join('');
  const lead = cells.split('X').length - cells.split('O').length;
  console.log((lead === 0 && !won(cells, 'X')) || (lead === 1 && !won(cells, 'O')) ? 'yes' : 'no');
}
