package main

import (
	"fmt"
	"os"
	"strconv"
)

func place(n int, board []int) {
	if len(board) == n {
		fmt.Println(board)
	}
	for column := 0; column < n; column++ {
		safe := true
		for row, other := range board {
			apart := len(board) - row
			safe = safe && other != column && other+apart != column && other-apart != column
		}
		if safe {
			place(n, append(board, column))
		}
	}
}

func main() {
	n, _ := strconv.Atoi(os.Args[1])
	place(n, nil)
}
