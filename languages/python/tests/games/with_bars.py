def is_game_over(game):
    for mark in ("X", "O"):
        for i in range(3):
            if game[i][0] == game[i][2] == game[i][4] == mark:
                return True
            if game[0][2 * i] == game[1][2 * i] == game[2][2 * i] == mark:
                return True
        if game[0][0] == game[1][2] == game[2][4] == mark or game[0][4] == game[1][2] == game[2][0] == mark:
            return True
    return False


def main():
    game = [["_", "|", "_", "|", "_"] for _ in range(3)]
    places = {1: (0, 0), 2: (0, 2), 3: (0, 4), 4: (1, 0), 5: (1, 2), 6: (1, 4), 7: (2, 0), 8: (2, 2), 9: (2, 4)}
    turn = "X"
    while not is_game_over(game):
        row, column = places[int(input())]
        game[row][column] = turn
        turn = "O" if turn == "X" else "X"


main()
