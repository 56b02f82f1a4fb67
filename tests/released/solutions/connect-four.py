def winner(board):
    for r in range(6):
        for c in range(7):
            for dr, dc in ((0, 1), (1, 0), (1, 1), (1, -1)):
                if board[r][c] and r + 3 * dr < 6 and 0 <= c + 3 * dc < 7:
                    if all(board[r + i * dr][c + i * dc] == board[r][c] for i in range(4)):
                        return board[r][c]
    return 0 if 0 in board[0] else -1
