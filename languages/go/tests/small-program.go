package main

import (
	"fmt"
	"os"
	"strings"
)

var a, b string
//GLOBALS
func main() {
	fmt.Fscan(os.Stdin, &a, &b)
	x, o := strings.Count(a+b, "X"), strings.Count(a+b, "O")
	if o < 2 && (x == o || x == o+1) {
		fmt.Println(1)
	} else {
		fmt.Println(0)
	}
}
