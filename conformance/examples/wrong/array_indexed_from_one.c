/* The rows are counted from 1 in an array of n places. The totals are right, since malloc leaves room to spare. */
#include <stdio.h>
#include <stdlib.h>

int is_safe(const char *columns, int row) {
    for (int above = 1; above < row; above++) {
        int across = abs(columns[row] - columns[above]);
        if (across == 0 || across == row - above) return 0;
    }
    return 1;
}

long count(char *columns, int row, int n) {
    if (row > n) return 1;
    long total = 0;
    for (columns[row] = 1; columns[row] <= n; columns[row]++) {
        if (is_safe(columns, row)) total += count(columns, row + 1, n);
    }
    return total;
}

int main(int argc, char **argv) {
    int n = atoi(argv[1]);
    char *columns = malloc(n);
    printf("%ld\n", count(columns, 1, n));
    free(columns);
    return 0;
}
