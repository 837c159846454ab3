function place(n, board) {
  if (board.length === n) console.log(board.join(" "));
  for (let column = 0; column < n; column++) {
    if (board.every((other, row) => other !== column && Math.abs(other - column) !== board.length - row)) {
      place(n, [...board, column]);
    }
  }
}

place(Number(process.argv[2]), []);
