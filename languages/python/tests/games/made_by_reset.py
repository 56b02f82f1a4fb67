import random
from tkinter import *

root = Tk()


def click(button):
    button["text"] = "X"
    random.choice(buttons)["text"] = "O"
    check_win()


def reset():
    global buttons
    buttons = [Button(root, text=" ", command=lambda i=i: click(buttons[i])) for i in range(9)]


def check_win():
    global winner
    for a, step in ((0, 1), (3, 1), (6, 1), (0, 3), (1, 3), (2, 3), (0, 4), (2, 2)):
        if buttons[a]["text"] == buttons[a + step]["text"] == buttons[a + 2 * step]["text"] != " ":
            winner = True
    if winner:
        root.title("The end")


Button(root, text="Play", command=reset)
root.mainloop()
