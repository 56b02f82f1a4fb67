#include <cstdio>
#include <cstdlib>
#include <iostream>
#include <string>
std::string cells = [] { std::string all, row; while (std::cin >> row) all += row; return all; }();
int lead, marks;
void say(const char* answer) { printf("%s \n\n", answer); exit(0); }
bool won(char mark) {
    for (const char* line : {"012", "345", "678", "036", "147", "258", "048", "246"})
        if (cells[line[0] - '0'] == mark && cells[line[1] - '0'] == mark && cells[line[2] - '0'] == mark) return true;
    return false;
}
int main() {
    for (char cell : cells) if (cell != '.') marks++, lead += cell == 'X' ? 1 : -1;
    if (lead < 0 || lead > 1 || (won('X') && lead != 1) || (won('0') && lead != 0)) say("illegal");
    if (won('X')) say("the first player won");
    if (won('0')) say("the second player won");
    say(marks == 9 ? "draw" : lead == 0 ? "first" : "second");
}
