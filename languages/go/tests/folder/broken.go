package main

func solution(board []string) int {
	return unfinished(
