package kata

func IsSolved(board [3][3]int) int {
  result := 0
  for _, l := range [][3]int{{0,1,2},{3,4,5},{6,7,8},{0,3,6},{1,4,7},{2,5,8},{0,4,8},{2,4,6}} {
    a, b, c := board[l[0]/3][l[0]%3], board[l[1]/3][l[1]%3], board[l[2]/3][l[2]%3]
    if a != 0 && a == b && b == c { return a }
    if a*b*c == 0 { result = -1 }
  }
  return result
}
