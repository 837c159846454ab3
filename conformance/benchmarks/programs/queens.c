#include <stdio.h>
#include <stdlib.h>

static int board[32];

static void place(int n, int row) {
    if (row == n) {
        for (int i = 0; i < n; i++) printf("%d%c", board[i], i + 1 < n ? ' ' : '\n');
        return;
    }
    for (board[row] = 0; board[row] < n; board[row]++) {
        int safe = 1;
        for (int i = 0; i < row; i++) safe &= board[i] != board[row] && abs(board[i] - board[row]) != row - i;
        if (safe) place(n, row + 1);
    }
}

int main(int argc, char **argv) {
    place(atoi(argv[1]), 0);
    return 0;
}
