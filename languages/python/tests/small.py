def f(board):
    return 1
