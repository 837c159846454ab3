/* The line that counts a solution has lost its semicolon, so the file does not compile. */
#include <stdio.h>
#include <stdlib.h>

long total;

void place(int full, int columns, int left, int right) {
    if (columns == full) {
        total++
    }
    for (int open = full & ~(columns | left | right); open; open &= open - 1) {
        int queen = open & -open;
        place(full, columns | queen, (left | queen) << 1 & full, (right | queen) >> 1);
    }
}

int main(int argc, char **argv) {
    place((1 << atoi(argv[1])) - 1, 0, 0, 0);
    printf("%ld\n", total);
    return 0;
}
