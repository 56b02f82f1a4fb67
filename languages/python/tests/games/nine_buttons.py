from tkinter import *

root = Tk()


def press(button):
    button["text"] = "X" if [b1, b2, b3, b4, b5, b6, b7, b8, b9].count(button) else "O"


def alike(a, b, c):
    return a["text"] == b["text"] == c["text"] != " "


def has_winner():
    return (alike(b1, b2, b3) or alike(b4, b5, b6) or alike(b7, b8, b9)
            or alike(b1, b4, b7) or alike(b2, b5, b8) or alike(b3, b6, b9)
            or alike(b1, b5, b9) or alike(b3, b5, b7))


b1 = Button(root, text=" ")
b2 = Button(root, text=" ")
b3 = Button(root, text=" ")
b4 = Button(root, text=" ")
b5 = Button(root, text=" ")
b6 = Button(root, text=" ")
b7 = Button(root, text=" ")
b8 = Button(root, text=" ")
b9 = Button(root, text=" ")
root.mainloop()
