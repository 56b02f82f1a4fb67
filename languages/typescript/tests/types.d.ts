export type Board = string[];
export type Mark = 'X' | 'O' | '0';
