package stateoftictactoe

import (
	"errors"
	"strings"
)

type State string

const (
	Win     State = "win"
	Ongoing State = "ongoing"
	Draw    State = "draw"
)

var errInvalid = errors.New("invalid board")

func wins(cells string, mark byte) bool {
	for _, l := range [][3]int{{0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6}, {1, 4, 7}, {2, 5, 8}, {0, 4, 8}, {2, 4, 6}} {
		if cells[l[0]] == mark && cells[l[1]] == mark && cells[l[2]] == mark {
			return true
		}
	}
	return false
}

func StateOfTicTacToe(board []string) (State, error) {
	cells := strings.Join(board, "")
	x, o := strings.Count(cells, "X"), strings.Count(cells, "O")
	switch {
	case o > x, x > o+1, wins(cells, 'X') && x == o, wins(cells, 'O') && x > o:
		return "", errInvalid
	case wins(cells, 'X'), wins(cells, 'O'):
		return Win, nil
	case x+o == 9:
		return Draw, nil
	}
	return Ongoing, nil
}
