def gamestate(board):
    cells = "".join(board)
    lead = cells.count("X") - cells.count("O")
    if lead < 0:
        raise ValueError("Wrong turn order: O started")
    if lead > 1:
        raise ValueError("Wrong turn order: X went twice")
    lines = [
        cells[:3],
        cells[3:6],
        cells[6:],
        cells[::3],
        cells[1::3],
        cells[2::3],
        cells[::4],
        cells[2:7:2],
    ]
    x, o = "XXX" in lines, "OOO" in lines
    # START
    if (x and lead == 0) or (o and lead == 1):
        raise ValueError("Impossible board: game should have ended after the game was won")
    return "win" if x or o else "ongoing" if " " in cells else "draw"
