# 틱택토: 규칙을 어겼는지 확인한다
def 승리O(board):
    for i in range(3):
        if board[i][0] == "O" and board[i][1] == "O" and board[i][2] == "O":
            return True
        if board[0][i] == "O" and board[1][i] == "O" and board[2][i] == "O":
            return True
    return (
        board[0][0] == board[1][1] == board[2][2] == "O"
        or board[0][2] == board[1][1] == board[2][0] == "O"
    )


def 승리X(board):
    lines = board + ["".join(column) for column in zip(*board)]
    return "XXX" in lines + [
        board[0][0] + board[1][1] + board[2][2],
        board[0][2] + board[1][1] + board[2][0],
    ]


# GLOBALS
def solution(board: List[str]) -> int:
    lead = 0
    # START
    lead += "".join(board).count("O") - "".join(board).count("X")
    o, x = 승리O(board), 승리X(board)
    print("차이", lead)
    board.clear()
    if lead < 0 or lead > 1:
        return 0
    if o and lead != 1:
        return 0
    if x and lead != 0:
        return 0
    return 1


print(승리O(["O.X", ".O.", "..X"]))
if __name__ == "__main__":
    print(solution([input() for _ in range(3)]))
