def checkWin(xState, zState):
    wins = [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]]
    for a, b, c in wins:
        if xState[a] + xState[b] + xState[c] == 3:
            return 1
        if zState[a] + zState[b] + zState[c] == 3:
            return 0
    return -1


if __name__ == "__main__":
    xState = [0] * 9
    zState = [0] * 9
    turn = xState
    while checkWin(xState, zState) == -1:
        turn[int(input())] = 1
        turn = zState if turn is xState else xState
