//! What a search asks of the value model.

use super::model::ValueModel;
use super::prospect::Prospect;
use super::survey::{Change, Survey};
use super::tuning::*;
use crate::model::game::Lie;
use crate::model::{Decision, Scene};
use crate::record::Outcome;
use crate::rules::Position;
use crate::search::Route;
use crate::search::plan::chart::Chart;

/// The best pot in a position, and those that should follow it.
#[derive(Clone, Debug, PartialEq)]
pub(in crate::search::plan) struct Pattern {
    /// That of the first.
    pub route: Route,
    /// Each ball, with its pocket if it has one.
    pub pots: Vec<(u32, Option<usize>)>,
}

impl ValueModel<'_> {
    /// For the player who shot. One whose shot a limit cut short has no chance.
    pub fn after(&self, outcome: &Outcome, chart: Option<&Chart>) -> f64 {
        let Some((game, ruling)) = outcome.scene.game().zip(outcome.ruling()) else { return 0.0 };
        match outcome.next_position() {
            Ok(Some(next)) => self.for_player(game.player(), &next, chart),
            _ if ruling.result().is_some() => ruling.is_won().into(),
            // The balls have run out in a game that lacks its last.
            _ => ruling.continues().into(),
        }
    }

    /// For the player at this table, once the opponent is in control of it.
    pub fn out_of_control(&self, scene: &Scene) -> f64 {
        Position::of(scene).map_or(0.0, |position| Survey::of(self, &position).control(Change::Nothing).lost)
    }

    /// The chance that the player to shoot has no score, by any route, that they would make half the time.
    pub fn safeness(&self, position: &Position) -> f64 {
        let survey = Survey::of(self, position);
        let easiest = || Prospect::of(&survey).pots.first().map_or(0.0, |pot| pot.chance);
        let above_even = survey.carom().map_or_else(|| easiest() - EVEN_CHANCE.0, |chance| chance - 0.5);
        let log_odds = above_even / EVEN_CHANCE.1;
        libm::pow(1.0 - UNSEEN, position.bed().objects().count() as f64) / (1.0 + libm::exp(log_odds))
    }

    /// `None` if the player to shoot has no pot.
    pub fn pattern(&self, position: &Position, chart: Option<&Chart>) -> Option<Pattern> {
        let survey = Survey::of(self, position);
        let (prospect, now) = (Prospect::of(&survey), survey.control(Change::Nothing));
        let (first, _) = prospect.best_pot(&survey, now.share(REGAIN), chart)?;
        let rest = survey.pattern_after(first.ball);
        let rest = rest.iter().map(|it| (it.ball.number, it.lane.map(|lane| lane.pocket)));
        let pots = [(first.ball, Some(first.lane.pocket))].into_iter().chain(rest).collect();
        Some(Pattern { route: first.route, pots })
    }

    /// The balls that the player needs, and that a shot has moved from where they had no pocket to where they have one.
    pub fn broken_out(&self, before: &Position, after: &Position) -> Vec<u32> {
        let [before, after] = [before, after].map(|position| Survey::of(self, position));
        let was_stuck = |ball: &Lie| {
            let mut openings = before.runs.iter().flat_map(|run| run.openings());
            openings
                .any(|it| it.ball.number == ball.number && it.lane.is_none() && it.ball.place != ball.place)
        };
        let freed = after.runs[0].openings().filter(|it| it.lane.is_some() && was_stuck(it.ball));
        freed.map(|it| it.ball.number).collect()
    }

    fn for_player(&self, player: usize, position: &Position, chart: Option<&Chart>) -> f64 {
        let mover = position.game.player();
        let chosen =
            position.game.options().filter(|&it| it != Decision::Play).flat_map(|it| position.after(it));
        let options = chosen.map(|next| self.for_player(mover, &next, None));
        let best = options.fold(self.playing_on(position, chart), f64::max);
        if mover == player { best } else { 1.0 - best }
    }

    /// For the player to shoot, who takes none of the options.
    fn playing_on(&self, position: &Position, chart: Option<&Chart>) -> f64 {
        let (survey, game) = (Survey::of(self, position), position.game);
        let now = survey.control(Change::Nothing);
        if let Some(chance) = survey.carom() {
            return now.lost + chance * (survey.control(Change::Point).held - now.lost);
        } else if game.is_break() {
            return now.share(BREAK);
        }
        let prospect = Prospect::of(&survey);
        let missed = now.share(if game.free_shot() { 1.0 } else { REGAIN });
        let risk = 1.0 - prospect.hit;
        let fouled = if risk > 0.0 { survey.after_foul(now) } else { missed };
        let unless_foul = |worth: f64| worth + risk * (fouled - worth);
        let potting = prospect.best_pot(&survey, unless_foul(missed), chart).map_or(0.0, |(_, worth)| worth);
        let pushing_out = if game.may_push_out() { now.share(PUSH_OUT) } else { 0.0 };
        let safe = now.share(prospect.safety);
        let pressing =
            DRAWS_FOUL * (prospect.safety - KICK_SAFETY) * (1.0 - survey.left_by_foul(1 - survey.player));
        let safe = safe + pressing * (1.0 - safe);
        potting.max(unless_foul(safe.max(missed))).max(pushing_out).clamp(0.0, 1.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::search::plan::lane::Pockets;
    use crate::search::plan::skill::Skill;
    use crate::{Ball, Game, Group, Noise, RealTable, Rules};

    /// The safeness of a position between club players, and the chance that the one to shoot wins.
    fn judged(game: Game, balls: impl IntoIterator<Item = (u32, [f64; 2])>) -> (f64, f64) {
        let balls = balls.into_iter().map(|(number, place)| Ball::new(number, place));
        let scene = Scene::new(RealTable::new(), balls).unwrap().with_game(game).unwrap();
        let (pockets, position) = (Pockets::of(&scene), Position::of(&scene).unwrap());
        let skill = Skill::of(&Noise::of_level("club", scene.table()).unwrap(), scene.playfield());
        let values = ValueModel::of(&scene, &pockets, [skill; 2]).unwrap();
        (values.safeness(&position), values.playing_on(&position, None))
    }

    #[test]
    fn a_ball_in_the_jaws_is_not_left_safe() {
        let safeness =
            |one| judged(Game::new(Rules::NineBall), [(0, [-0.9, 0.0]), (1, one), (9, [0.0, -0.4])]).0;
        assert!(safeness([1.254, 0.611]) < 0.05 && safeness([1.24, 0.0]) > 0.8);
    }

    #[test]
    fn with_no_pot_on_the_eight_a_player_is_about_even_with_seven_open_balls() {
        let stripes = (9..16).map(|number| (number, [0.3 * f64::from(number) - 3.5, 0.3]));
        let solids = Game::new(Rules::EightBall).with_group(Some(Group::Solids));
        let (_, winning) = judged(solids, stripes.chain([(0, [-0.9, 0.0]), (8, [1.24, 0.0])]));
        assert!((0.35..0.65).contains(&winning), "{winning}");
    }
}
