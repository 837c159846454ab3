import java.util.Arrays;

class Queens {
    static void place(int[] board, int row) {
        if (row == board.length) {
            System.out.println(Arrays.toString(board));
            return;
        }
        for (board[row] = 0; board[row] < board.length; board[row]++) {
            boolean safe = true;
            for (int i = 0; i < row; i++) safe &= board[i] != board[row] && Math.abs(board[i] - board[row]) != row - i;
            if (safe) place(board, row + 1);
        }
    }

    public static void main(String[] args) {
        place(new int[Integer.parseInt(args[0])], 0);
    }
}
