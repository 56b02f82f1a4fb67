export function gamestate(board: string[]): {
