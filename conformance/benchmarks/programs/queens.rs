fn place(n: usize, board: &mut Vec<usize>) {
    if board.len() == n {
        println!("{:?}", board);
    }
    for column in 0..n {
        let depth = board.len();
        if board.iter().enumerate().all(|(row, &other)| other != column && other.abs_diff(column) != depth - row) {
            board.push(column);
            place(n, board);
            board.pop();
        }
    }
}

fn main() {
    place(std::env::args().nth(1).unwrap().parse().unwrap(), &mut Vec::new());
}
