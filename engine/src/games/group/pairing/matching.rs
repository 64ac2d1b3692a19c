//! A perfect matching without repeats, by backtracking. Players are their places in a ranking, and
//! each gets the nearest opponent that leaves the rest a way to be paired.

use std::collections::BTreeSet;

/// It bounds each search to some tens of milliseconds. A step is one look at a player.
const MAX_STEPS: usize = 1_000_000;

#[derive(Clone, Default)]
pub struct Matching {
    pub pairs: Vec<[usize; 2]>,
    pub bye: Option<usize>,
}

pub struct Matcher {
    met: Vec<BTreeSet<usize>>,
    byes: Vec<usize>,
    steps_left: usize,
    /// Once no more than this many are free, the one with the fewest choices is paired first.
    careful_from: usize,
}

/// Says whether to stop at a matching.
type Accept<'a> = &'a mut dyn FnMut(&mut Matcher, &Matching) -> bool;

impl Matcher {
    /// Takes each player's earlier opponents, and how many byes they have had.
    pub fn new(met: Vec<BTreeSet<usize>>, byes: Vec<usize>) -> Self {
        Self {
            met,
            byes,
            steps_left: MAX_STEPS,
            careful_from: 0,
        }
    }

    /// Going from the top can get lost when many near the bottom have met. The second search keeps
    /// less closely to the ranking, and hardly ever has to go back.
    pub fn find(mut self) -> Option<Matching> {
        self.find_best().or_else(|| {
            // While more are free than this, each has met under half, and a matching exists.
            self.careful_from = 2 * self.met.iter().map(BTreeSet::len).max()? + 2;
            self.steps_left = MAX_STEPS;
            self.find_best()
        })
    }

    /// Prefers a matching after which another is possible. Otherwise six players can be stuck
    /// after three rounds of their five.
    fn find_best(&mut self) -> Option<Matching> {
        let mut best = None;
        self.search(&mut |matcher, matching| {
            let has_next = matcher.allows_another_after(matching);
            if has_next || best.is_none() {
                best = Some(matching.clone());
            }
            has_next
        });
        best
    }

    fn allows_another_after(&mut self, matching: &Matching) -> bool {
        self.set_played(matching, true);
        let fewest = self.byes.iter().min().copied();
        let is_fair = |matcher: &Self, next: &Matching| {
            next.bye.is_none_or(|bye| Some(matcher.byes[bye]) == fewest)
        };
        let has_next = self.search(&mut |matcher, next| is_fair(matcher, next));
        self.set_played(matching, false);
        has_next
    }

    fn set_played(&mut self, matching: &Matching, is_played: bool) {
        let both_ways = matching.pairs.iter().flat_map(|&[a, b]| [(a, b), (b, a)]);
        for (one, other) in both_ways {
            if is_played {
                self.met[one].insert(other);
            } else {
                self.met[one].remove(&other);
            }
        }
        if let Some(bye) = matching.bye {
            self.byes[bye] = self.byes[bye].saturating_add_signed(if is_played { 1 } else { -1 });
        }
    }

    /// The bye goes to the lowest of those who have had the fewest. Someone who has had more gets
    /// it only if that is the one way to avoid a repeat.
    fn search(&mut self, accept: Accept) -> bool {
        let count = self.met.len();
        let mut free: BTreeSet<usize> = (0..count).collect();
        let mut matching = Matching::default();
        if count.is_multiple_of(2) {
            return self.extend(&mut free, &mut matching, accept);
        }
        let mut candidates: Vec<usize> = (0..count).rev().collect();
        candidates.sort_by_key(|&player| self.byes[player]);
        let mut found_with = None;
        for bye in candidates {
            if found_with.is_some_and(|byes| byes < self.byes[bye]) {
                break;
            }
            free.remove(&bye);
            matching.bye = Some(bye);
            let is_accepted = self.extend(&mut free, &mut matching, &mut |matcher, matching| {
                found_with = Some(matcher.byes[bye]);
                accept(matcher, matching)
            });
            if is_accepted {
                return true;
            }
            free.insert(bye);
        }
        false
    }

    fn extend(
        &mut self,
        free: &mut BTreeSet<usize>,
        matching: &mut Matching,
        accept: Accept,
    ) -> bool {
        let Some(player) = self.next_to_pair(free) else {
            return accept(self, matching);
        };
        free.remove(&player);
        let mut opponents = Vec::from_iter(free.difference(&self.met[player]).copied());
        opponents.sort_by_key(|opponent| opponent.abs_diff(player));
        self.steps_left = self.steps_left.saturating_sub(free.len());
        for opponent in opponents {
            if self.steps_left == 0 {
                break;
            }
            free.remove(&opponent);
            matching.pairs.push([player, opponent]);
            if self.extend(free, matching, accept) {
                return true;
            }
            matching.pairs.pop();
            free.insert(opponent);
        }
        free.insert(player);
        false
    }

    fn next_to_pair(&mut self, free: &BTreeSet<usize>) -> Option<usize> {
        if free.len() > self.careful_from {
            return free.first().copied();
        }
        // Counting is about an eighth of the work of a step, for each two free players.
        self.steps_left = self.steps_left.saturating_sub(free.len().pow(2) / 8);
        let has_met = |player: &usize| free.intersection(&self.met[*player]).count();
        free.iter().copied().rev().max_by_key(has_met)
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand::rngs::StdRng;
    use rand::seq::SliceRandom;

    use super::*;

    /// Plays rounds and checks each. Returns how many were possible. Where the stronger player
    /// always wins, those near each other have soon all met.
    fn play(count: usize, rounds: usize, seed: u64, is_by_skill: bool) -> usize {
        let rng = &mut StdRng::seed_from_u64(seed);
        let mut met = BTreeSet::new();
        let mut byes = vec![0; count];
        let mut losses = vec![0; count];
        let mut ranking: Vec<usize> = (0..count).collect();
        for round in 0..rounds {
            ranking.shuffle(rng);
            ranking.sort_by_key(|&player| losses[player]);
            let opponents = |&one: &usize| {
                let has_met = |&place: &usize| met.contains(&(one, ranking[place]));
                (0..count).filter(has_met).collect()
            };
            let ranked_byes = ranking.iter().map(|&player| byes[player]).collect();
            let matcher = Matcher::new(ranking.iter().map(opponents).collect(), ranked_byes);
            let Some(Matching { pairs, bye }) = matcher.find() else {
                return round;
            };
            let placed = BTreeSet::from_iter(pairs.iter().flatten().chain(&bye));
            assert_eq!((placed.len(), pairs.len()), (count, count / 2));
            for [one, other] in pairs.iter().map(|pair| pair.map(|place| ranking[place])) {
                assert!(met.insert((one, other)) && met.insert((other, one)));
                losses[one.max(other)] += u32::from(is_by_skill);
            }
            if let Some(place) = bye {
                byes[ranking[place]] += 1;
                assert_eq!(byes[ranking[place]], 1, "a second bye");
            }
        }
        rounds
    }

    #[test]
    fn a_small_club_can_play_everyone_once_and_no_more() {
        for seed in 0..50 {
            for (count, rounds) in [(2, 1), (3, 3), (4, 3), (5, 5), (6, 5)] {
                assert_eq!(
                    play(count, rounds + 1, seed, seed % 2 == 0),
                    rounds,
                    "{count} players"
                );
            }
        }
    }

    #[test]
    fn a_class_is_paired_for_many_rounds() {
        for (count, rounds) in [(12, 9), (29, 24), (30, 24), (60, 30), (201, 10), (1000, 2)] {
            for is_by_skill in [false, true] {
                assert_eq!(
                    play(count, rounds, 1, is_by_skill),
                    rounds,
                    "{count} players"
                );
            }
        }
    }

    #[test]
    fn neighbours_meet_unless_they_have_and_the_last_gets_the_bye() {
        let fresh = Matcher::new(vec![BTreeSet::new(); 5], vec![0; 5])
            .find()
            .unwrap();
        assert_eq!((fresh.pairs, fresh.bye), (vec![[0, 1], [2, 3]], Some(4)));
        let mut met = vec![BTreeSet::new(); 5];
        met[0].insert(1);
        met[1].insert(0);
        let next = Matcher::new(met, vec![0, 0, 0, 0, 1]).find().unwrap();
        assert_eq!((next.pairs, next.bye), (vec![[0, 2], [1, 4]], Some(3)));
    }
}
