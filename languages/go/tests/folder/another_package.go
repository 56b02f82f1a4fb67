package other

type tally int
