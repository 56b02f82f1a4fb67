func validTicTacToe(board []string) bool {
    s := strings.Join(board, "")
    won := map[byte]bool{}
    for _, l := range [][3]int{{0,1,2},{3,4,5},{6,7,8},{0,3,6},{1,4,7},{2,5,8},{0,4,8},{2,4,6}} {
        if s[l[0]] == s[l[1]] && s[l[1]] == s[l[2]] { won[s[l[0]]] = true }
    }
    lead := strings.Count(s, "X") - strings.Count(s, "O")
    if math.Abs(float64(lead)-0.5) > 1 { return false }
    return !(won['X'] && lead == 0) && !(won['O'] && lead == 1)
}
