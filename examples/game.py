board = [" "] * 9


def has_won(mark: str) -> bool:
    for i in range(3):
        if board[3 * i] == board[3 * i + 1] == board[3 * i + 2] == mark:
            return True
        if board[i] == board[i + 3] == board[i + 6] == mark:
            return True
    return board[4] == mark and (board[0] == board[8] == mark or board[2] == board[7] == mark)


def is_full() -> bool:
    return " " not in board


turn = "X"
while True:
    board[int(input(f"{turn}, choose a cell from 0 to 8: "))] = turn
    if has_won(turn):
        print(turn, "wins")
        break
    if is_full():
        print("A draw")
        break
    turn = "O" if turn == "X" else "X"
