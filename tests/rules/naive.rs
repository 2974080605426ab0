//! The rules once more, hole by hole on the letters of the notation. It shares no code with the
//! library, and is written to be plainly right.

use std::collections::BTreeMap;

/// A row (0 for a, 1 for m, 2 for b) and an index from the stern.
pub type Spot = (usize, usize);

#[derive(Clone, Debug)]
pub struct Naive {
    pub rows: [Vec<char>; 3],
    pub side: char,
    pub dice: Vec<usize>,
    /// The dice are, or are left from, a double X.
    pub again: bool,
    pub short: bool,
}

pub fn name((row, index): Spot) -> String {
    format!("{}{}", ['a', 'm', 'b'][row], index + 1)
}

impl Naive {
    pub fn text(&self) -> String {
        let rows = self.rows.clone().map(String::from_iter).join("/");
        let dice = match self.dice[..] {
            [] => "-".into(),
            [1] if self.again => "1+".into(),
            _ => String::from_iter(self.dice.iter().map(usize::to_string)),
        };
        format!(
            "{rows} {} {dice}{}",
            self.side,
            if self.short { " short" } else { "" }
        )
    }

    pub fn thrown(&self, one: usize, other: usize) -> Naive {
        let dice = vec![one.min(other), one.max(other)];
        Naive {
            again: dice == [1, 1],
            dice,
            ..self.clone()
        }
    }

    pub fn enemy(&self) -> char {
        if self.side == 'a' { 'b' } else { 'a' }
    }

    pub fn spots(&self) -> Vec<Spot> {
        Vec::from_iter((0..3).flat_map(|row| (0..self.rows[row].len()).map(move |i| (row, i))))
    }

    pub fn pegs(&self, side: char) -> Vec<Spot> {
        let mut spots = self.spots();
        spots.retain(|&spot| self.at(spot).to_ascii_lowercase() == side);
        spots
    }

    pub fn has_lost(&self, side: char) -> bool {
        self.pegs(side).len() <= usize::from(self.short)
    }

    fn at(&self, (row, index): Spot) -> char {
        self.rows[row][index]
    }

    pub fn next(&self, spot: Spot) -> Spot {
        let prow = self.rows[0].len();
        match spot {
            (1, index) if index < prow => (1, index + 1),
            (1, _) => (if self.side == 'a' { 2 } else { 0 }, prow - 1),
            (_, 0) => (1, 0),
            (row, index) => (row, index - 1),
        }
    }

    /// Where a die takes a peg, whatever becomes of the other die.
    fn target(&self, from: Spot, die: usize) -> Option<Spot> {
        let sleeper_ahead = self.rows[from.0][..from.1].contains(&self.side);
        if self.at(from) == self.side && (die != 1 || sleeper_ahead) {
            return None;
        }
        let mut spot = from;
        for _ in 0..die {
            spot = self.next(spot);
            if self.at(spot).to_ascii_lowercase() == self.side {
                return None;
            }
        }
        Some(spot)
    }

    /// Each move of one die, with that die used up and the turn not yet passed.
    fn steps(&self) -> Vec<(String, Naive)> {
        let mut steps = Vec::new();
        for (used, &die) in self.dice.iter().enumerate() {
            for from in self.pegs(self.side) {
                let Some(to) = self.target(from, die) else {
                    continue;
                };
                let mut after = self.clone();
                after.rows[from.0][from.1] = '.';
                after.rows[to.0][to.1] = self.side.to_ascii_uppercase();
                after.dice.remove(used);
                let sign = if self.at(to) == '.' { '-' } else { 'x' };
                steps.push((format!("{}{sign}{}", name(from), name(to)), after));
            }
        }
        steps
    }

    fn has_won(&self) -> bool {
        self.has_lost(self.enemy())
    }

    fn goes_on(&self) -> bool {
        !self.has_won() && !self.steps().is_empty()
    }

    fn ended(mut self) -> Naive {
        if !self.has_won() && !self.again {
            self.side = self.enemy();
        }
        self.dice.clear();
        self
    }

    /// Each legal move and what it leaves; `-` for a lost throw.
    pub fn moves(&self) -> BTreeMap<String, Naive> {
        let mut steps = self.steps();
        if steps.is_empty() {
            return [("-".into(), self.clone().ended())].into();
        }
        if steps.iter().any(|(_, after)| after.goes_on()) {
            steps.retain(|(_, after)| after.goes_on() || after.has_won());
        }
        let settle = |after: Naive| {
            if after.goes_on() {
                after
            } else {
                after.ended()
            }
        };
        BTreeMap::from_iter(steps.into_iter().map(|(text, after)| (text, settle(after))))
    }

    /// What each legal sequence of moves leaves.
    pub fn outcomes(&self) -> Vec<Naive> {
        if self.dice.is_empty() {
            return vec![self.clone()];
        }
        self.moves().values().flat_map(Naive::outcomes).collect()
    }

    /// For each enemy peg, with how many of the 16 throws the side to move could take it.
    pub fn threats(&self) -> BTreeMap<String, u8> {
        let victims = self.pegs(self.enemy());
        let mut threats = BTreeMap::from_iter(victims.iter().map(|&spot| (name(spot), 0)));
        for fall in 0..16 {
            let outcomes = self.thrown(fall / 4 + 1, fall % 4 + 1).outcomes();
            for &spot in &victims {
                let taken = outcomes.iter().any(|after| after.at(spot) != self.at(spot));
                *threats.get_mut(&name(spot)).unwrap() += u8::from(taken);
            }
        }
        threats
    }
}
