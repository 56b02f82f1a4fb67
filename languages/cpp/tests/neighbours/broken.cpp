int legal(int n) { return this is unfinished
