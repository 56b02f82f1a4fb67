package main

import "fmt"

type tally map[rune]int

func main() { fmt.Println(solution([]string{"X.", ".."})) }
