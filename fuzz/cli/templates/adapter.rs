// rustc -O adapter.rs && diff2048 engine -- ./adapter      (or make it a binary of your crate)

/// `board` is rows of tiles, 0 for empty. `direction` is "up", "down", "left" or "right". Change the board.
/// Return "", or more fields, such as r#","score":4,"moved":true,"legal":["up"],"over":false"#.
fn play(board: &mut [Vec<u32>], direction: &str) -> String {
    todo!("call your engine here");
}

fn main() {
    for line in std::io::stdin().lines().map_while(Result::ok) {
        let names = ["up", "down", "left", "right"];
        let direction = names.iter().find(|name| line.contains(*name)).expect("a move");
        let numbers = line.split(|c: char| !c.is_ascii_digit());
        let cells: Vec<u32> = numbers.filter_map(|number| number.parse().ok()).collect();
        let side = (cells.len() as f64).sqrt() as usize;
        let mut board: Vec<Vec<u32>> = cells.chunks(side).map(<[u32]>::to_vec).collect();

        let fields = play(&mut board, direction);
        println!("{{\"board\":{:?}{}}}", board, fields);
    }
}
