use ordered_float::OrderedFloat;

/// A priority queue with one time for each ball: a knockout tree whose root holds the earliest.
#[derive(Debug, Default)]
pub(super) struct Tournament {
    /// Node `n` holds the winner of nodes `2n` and `2n + 1`. The second half are the balls.
    nodes: Vec<(OrderedFloat<f64>, usize)>,
}

impl Tournament {
    pub fn reset(&mut self, balls: usize) {
        self.nodes.clear();
        self.nodes.resize(2 * balls.next_power_of_two(), (OrderedFloat(f64::INFINITY), 0));
    }

    pub fn set(&mut self, ball: usize, time: f64) {
        let mut node = self.nodes.len() / 2 + ball;
        let mut winner = (OrderedFloat(time), ball);
        while node > 1 {
            self.nodes[node] = winner;
            let rival = self.nodes[node ^ 1];
            winner = if rival.0 < winner.0 { rival } else { winner };
            node /= 2;
        }
        self.nodes[1] = winner;
    }

    /// The earliest time, and its ball.
    pub fn winner(&self) -> (f64, usize) {
        (self.nodes[1].0.0, self.nodes[1].1)
    }

    /// The earliest time of any other ball.
    pub fn earliest_without(&self, ball: usize) -> f64 {
        let mut node = self.nodes.len() / 2 + ball;
        let mut earliest = OrderedFloat(f64::INFINITY);
        while node > 1 {
            earliest = earliest.min(self.nodes[node ^ 1].0);
            node /= 2;
        }
        earliest.0
    }

    pub fn time(&self, ball: usize) -> f64 {
        self.nodes[self.nodes.len() / 2 + ball].0.0
    }
}
