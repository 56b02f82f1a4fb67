def solution(board: list[str]) -> int:
    return 0
