class GomokuBoardChecker:
    def check(self, board):
        cells = {(r, c): mark for r, row in enumerate(board) for c, mark in enumerate(row)}
        windows = {'X': [], 'O': []}
        for (r, c), mark in cells.items():
            for dr, dc in ((0, 1), (1, 0), (1, 1), (1, -1)) if mark != '.' else ():
                window = {(r + i * dr, c + i * dc) for i in range(5)}
                if all(cells.get(cell) == mark for cell in window): windows[mark].append(window)
        lead = ''.join(board).count('X') - ''.join(board).count('O')
        if abs(lead) > 1 or (windows['X'] and windows['O']): return 'INVALID'
        for mark, own_lead in (('X', lead), ('O', -lead)):
            if windows[mark]: return mark + ' WON' if own_lead >= 0 and set.intersection(*windows[mark]) else 'INVALID'
        return 'IN PROGRESS' if '.' in ''.join(board) else 'DRAW'
