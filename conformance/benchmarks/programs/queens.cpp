#include <cstdlib>
#include <iostream>
#include <vector>

void place(std::vector<int> &board, int row) {
    int n = board.size();
    if (row == n) {
        for (int column : board) std::cout << column << ' ';
        std::cout << '\n';
        return;
    }
    for (board[row] = 0; board[row] < n; board[row]++) {
        bool safe = true;
        for (int i = 0; i < row; i++) safe &= board[i] != board[row] && std::abs(board[i] - board[row]) != row - i;
        if (safe) place(board, row + 1);
    }
}

int main(int, char **argv) {
    std::vector<int> board(std::atoi(argv[1]));
    place(board, 0);
}
