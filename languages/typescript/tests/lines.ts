import { Mark } from './types';

const LINES: readonly string[] = ['012', '345', '678', '036', '147', '258', '048', '246'];

export function won(cells: string, mark: Mark): boolean {
  return LINES.some((line) => [...line].every((i) => cells[Number(i)] === mark));
}
