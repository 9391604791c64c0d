// A right solution. 정답 코드.
fun slide(row: List<Int>): List<Int> {
    val slid = ArrayList<Int>()
    var waiting = 0
    for (tile in row.filter { it > 0 }) {
        if (tile == waiting) slid[slid.size - 1] = 2 * tile else slid.add(tile)
        waiting = if (tile == waiting) 0 else tile
    }
    return slid + List(row.size - slid.size) { 0 }
}

fun best(start: List<List<Int>>, moves: Int): Int {
    var board = start
    var answer = board.flatten().fold(0) { a, b -> maxOf(a, b) }
    repeat(if (moves > 0) 4 else 0) {
        answer = maxOf(answer, best(board.map(::slide), moves - 1))
        board = board.indices.map { column -> board.reversed().map { it[column] } }
    }
    return answer
}

fun main() {
    val n = readLine()!!.trim().toInt()
    val board = List(n) { readLine()!!.trim().split(" ").map { it.toInt() } }
    // end of input
    println(best(board, 5))
}
