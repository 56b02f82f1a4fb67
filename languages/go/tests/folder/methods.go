package main

var seen string

func (t tally) add(cells string) {
	seen += cells
	for _, cell := range seen {
		t[cell]++
	}
}
