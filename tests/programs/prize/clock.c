/* Seeded by the second. At the end of its input it takes every turn for Enter, for ever. */
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

static char maze[11][16];

int main(void) {
    FILE *file = fopen("MAZE.TXT", "r");
    int x = 4, y = 5, px, py, last = 0;
    for (int row = 0; row < 11; row++) {
        if (fscanf(file, "%15s", maze[row]) != 1) return 1;
        char *prize = strchr(maze[row], 'P');
        if (prize) *prize = '.';
    }
    srand(time(NULL));
    do {
        px = rand() % 10, py = rand() % 11;
    } while (maze[py][px] != '.');
    maze[py][px] = 'P';
    while (x != px || y != py) {
        char line[80] = "\n";
        for (int row = 0; row < 11; row++) puts(maze[row]);
        printf("Direction: ");
        if (!fgets(line, sizeof line, stdin)) line[0] = '\n';
        int key = line[0] == '\n' ? last : toupper(line[0]);
        if (!strchr("UDLR", key)) {
            puts("Use U, D, L or R");
            continue;
        }
        last = key;
        int a = x + (key == 'R') - (key == 'L'), b = y + (key == 'D') - (key == 'U');
        if (maze[b][a] == 'X') continue;
        maze[y][x] = '.';
        maze[y = b][x = a] = 'O';
    }
    puts("Player has reached the prize");
    return 0;
}
