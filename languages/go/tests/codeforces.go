package main

import (
	"bufio"
	"fmt"
	"os"
)

var reader = bufio.NewReader(os.Stdin)
var writer = bufio.NewWriter(os.Stdout)
var (
	cells string
	count = map[rune]int{}
	won   [256]bool
)

func answer(text string) {
	fmt.Fprintln(writer, text)
	writer.Flush()
	os.Exit(0)
}

func read() {
	for i := 0; i < 3; i++ {
		var row string
		fmt.Fscan(reader, &row)
		cells += row
	}
}

func main() {
	defer fmt.Println("never printed")
	read() //START
	for _, cell := range cells { count[cell]++ }
	for _, l := range [][3]int{{0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6}, {1, 4, 7}, {2, 5, 8}, {0, 4, 8}, {2, 4, 6}} {
		if cells[l[0]] == cells[l[1]] && cells[l[1]] == cells[l[2]] { won[cells[l[0]]] = true }
	}
	lead := count['X'] - count['0']
	if lead < 0 || lead > 1 || won['X'] && lead == 0 || won['0'] && lead == 1 { answer("illegal") }
	if won['X'] { answer("the first player won") }
	if won['0'] { answer("the second player won") }
	if count['.'] == 0 { answer("draw") }
	if lead == 0 { answer("first") }
	answer("second")
}
