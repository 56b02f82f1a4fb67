package main

type tally []int

func solution(board []string) int { return len(tally{}) }
