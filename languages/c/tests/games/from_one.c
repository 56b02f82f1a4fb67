#include <stdio.h>
#define SIZE 20

/* Row 0 and column 0 hold the labels. */
int has_won(char plate[][SIZE], char stone) {
  int steps[4][2] = {{0, 1}, {1, 0}, {1, 1}, {1, -1}};
  for (int y = 1; y < SIZE; y++)
    for (int x = 1; x < SIZE; x++)
      for (int d = 0; d < 4; d++) {
        int run = 0, r = y, c = x;
        while (r < SIZE && c >= 1 && c < SIZE && plate[r][c] == stone) {
          run++;
          r += steps[d][0];
          c += steps[d][1];
        }
        if (run >= 5) return 1;
      }
  return 0;
}

int main(void) {
  char plate[SIZE][SIZE], stone = 'X';
  int y, x;
  for (y = 1; y < SIZE; y++)
    for (x = 1; x < SIZE; x++) plate[y][x] = '.';
  while (scanf("%d %d", &y, &x) == 2) {
    plate[y][x] = stone;
    if (has_won(plate, stone)) return 0;
    stone = stone == 'X' ? 'O' : 'X';
  }
}
