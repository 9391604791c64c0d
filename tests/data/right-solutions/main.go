// A right solution. 정답 코드.
package main

import "fmt"

func best(board [][]int, moves int) int {
	n, answer := len(board), 0
	for turn := 0; turn < 4; turn++ {
		slid, turned := grid(n), grid(n)
		for r, row := range board {
			height, waiting := 0, 0
			for c, tile := range row {
				turned[c][n-1-r] = tile
				if tile > answer {
					answer = tile
				}
				if tile > 0 && tile == waiting {
					slid[r][height-1], waiting = 2*tile, 0
				} else if tile > 0 {
					slid[r][height], height, waiting = tile, height+1, tile
				}
			}
		}
		if moves == 0 {
			break
		}
		if deeper := best(slid, moves-1); deeper > answer {
			answer = deeper
		}
		board = turned
	}
	return answer
}

func grid(n int) [][]int {
	rows := make([][]int, n)
	for r := range rows {
		rows[r] = make([]int, n)
	}
	return rows
}

func main() {
	var n int
	fmt.Scan(&n)
	board := grid(n)
	for cell := 0; cell < n*n; cell++ {
		fmt.Scan(&board[cell/n][cell%n])
	}
	// end of input
	fmt.Println(best(board, 5))
}
