package main

import (
	"fmt"
	"strings"
)

// 틱택토: 규칙을 어겼는지 확인한다
func 승리O(board []string) bool {
	for i := 0; i < 3; i++ {
		if board[i][0] == 'O' && board[i][1] == 'O' && board[i][2] == 'O' { return true }
		if board[0][i] == 'O' && board[1][i] == 'O' && board[2][i] == 'O' { return true }
	}
	return board[1][1] == 'O' && (board[0][0] == 'O' && board[2][2] == 'O' || board[0][2] == 'O' && board[2][0] == 'O')
}
func 승리X(board []string) bool {
	for i := 0; i < 3; i++ {
		if board[i] == "XXX" || board[0][i] == 'X' && board[1][i] == 'X' && board[2][i] == 'X' { return true }
	}
	return board[1][1] == 'X' && (board[0][0] == 'X' && board[2][2] == 'X' || board[0][2] == 'X' && board[2][0] == 'X')
}
//GLOBALS
func solution(board []string) int {
	lead := 0
	//START
	for _, row := range board { lead += strings.Count(row, "O") - strings.Count(row, "X") }
	o, x := 승리O(board), 승리X(board)
	fmt.Println("차이", lead)
	board[0] = ""
	if lead < 0 || lead > 1 { return 0 }
	if o && lead != 1 { return 0 }
	if x && lead != 0 { return 0 }
	return 1
}
func main() { fmt.Println(solution([]string{"O.X", ".O.", "..X"})) }
