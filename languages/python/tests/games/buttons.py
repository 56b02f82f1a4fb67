import tkinter as tk

root = tk.Tk()
turn = "X"
buttons = [[tk.Button(root, text="", command=lambda r=r, c=c: click(r, c)) for c in range(3)] for r in range(3)]


def click(r, c):
    global turn
    buttons[r][c]["text"] = turn
    if check_winner():
        root.destroy()
    turn = "O" if turn == "X" else "X"


def check_winner():
    for i in range(3):
        if buttons[i][0]["text"] == buttons[i][1]["text"] == buttons[i][2]["text"] != "":
            return True
    for i in range(2):
        if buttons[0][i].cget("text") == buttons[1][i].cget("text") == buttons[2][i].cget("text") != "":
            return True
    if buttons[0][0]["text"] == buttons[1][1]["text"] == buttons[2][2]["text"] != "":
        return True
    return buttons[0][2]["text"] == buttons[1][1]["text"] == buttons[2][0]["text"] != ""


root.mainloop()
