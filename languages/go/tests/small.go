package small

import "strings"
//GLOBALS
func solution(board []string) int {
	//START
	x, o := strings.Count(board[0]+board[1], "X"), strings.Count(board[0]+board[1], "O")
	if o < 2 && (x == o || x == o+1) {
		return 1
	}
	return 0
}
