package stateoftictactoe

var cases = []struct {
	board    []string
	expected State
}{
	{board: []string{"XXX", "OO ", "   "}, expected: Win},
	{[]string{"XO ", " X ", "O X"}, Win},
	{[]string{"OOO", "XX ", "X  "}, Win},
	// {[]string{" X ", "OX ", "OX "}, Win},
}
var unused = []string{"X  ", "XO ", "XO "}

func TestCases(t *testing.T) {
	for _, each := range cases {
		check(t, each.board, each.expected)
	}
	check(t, []string{"X  ", "   ", "   "}, Ongoing)
	check(t, []string{"   ", " O ", "  X"}, Ongoing)
}

func TestDraw(t *testing.T) {
	t.Skip()
	check(t, []string{"XOX", "XOO", "OXX"}, Draw)
}

func Test_computed(t *testing.T) { check(t, []string{top, "   ", "   "}, Ongoing) }

// ADD
