package main

import (
	"bufio"
	"fmt"
	"os"
	"strings"
)

func main() {
	in, out := bufio.NewReader(os.Stdin), bufio.NewWriter(os.Stdout)
	defer out.Flush()
	var n int
	for fmt.Fscan(in, &n); n > 0; n-- {
		var a, b, c string
		fmt.Fscan(in, &a, &b, &c)
		s := a + b + c
		won := map[byte]bool{}
		for _, l := range [][3]int{{0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6}, {1, 4, 7}, {2, 5, 8}, {0, 4, 8}, {2, 4, 6}} {
			if s[l[0]] == s[l[1]] && s[l[1]] == s[l[2]] { won[s[l[0]]] = true }
		}
		lead := strings.Count(s, "X") - strings.Count(s, "O")
		//START
		if lead == 0 && !won['X'] || lead == 1 && !won['O'] {
			fmt.Fprintln(out, "yes")
		} else {
			fmt.Fprintln(out, "no")
		}
	}
}
