package main

func solution(board []string) int {
	marks := tally{}
	marks.add(board[0] + board[1])
	if lead := marks['X'] - marks['O']; marks['O'] < 2 && (lead == 0 || lead == 1) {
		return 1
	}
	return 0
}
