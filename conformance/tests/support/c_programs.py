"""Pieces of C from which tests put a main program together. C builds fastest."""

from compilers import write_code

SHOW = 'COUNT void show(int n) { printf("%d\\n", TOTAL); }\n'
WRONG = SHOW.replace("TOTAL", "TOTAL + 1")
BOARDS = """#include <stdio.h>
#include <stdlib.h>
#define N 7
int q[N];
void place(int row) {
    for (int r = 1; row == N && r < N; r++) printf(r < N - 1 ? "%d " : "%d\\n", q[r]);
    for (int c = 1; row < N && c < N; c++) {
        int safe = 1;
        for (int r = 1; r < row; r++) safe &= q[r] != c && abs(q[r] - c) != row - r;
        if (safe) q[row] = c, place(row + 1);
    }
}
int main(void) { place(1); }
"""


def program(body, show=SHOW):
    return write_code("a.c", f"#include <unistd.h>\n{show}int main(int argc, char **argv) {{ {body} }}")
