def answer():
    import solution
    return len(solution.MARKS) - 1
