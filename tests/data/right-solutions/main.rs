// A right solution. 정답 코드.
fn best(mut board: Vec<u32>, n: usize, moves: u32) -> u32 {
    let mut answer = *board.iter().max().unwrap();
    for _ in 0..if moves > 0 { 4 } else { 0 } {
        let mut slid = Vec::new();
        for row in board.chunks(n) {
            let mut tiles = row.iter().filter(|&&tile| tile > 0).peekable();
            for _ in 0..n {
                slid.push(tiles.next().map_or(0, |t| t + tiles.next_if_eq(&t).unwrap_or(&0)));
            }
        }
        answer = answer.max(best(slid, n, moves - 1));
        board = (0..n * n).map(|i| board[(n - 1 - i % n) * n + i / n]).collect();
    }
    answer
}

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<u32> = text.split_whitespace().map(|word| word.parse().unwrap()).collect();
    println!("{}", best(numbers[1..].to_vec(), numbers[0] as usize, 5));
}
