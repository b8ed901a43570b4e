//! Each figure is the chance of what is named beside it.

use ghostball::{EventKind, Goal, Noise, RealTable, Scene, Study};

use crate::{best, fault, in_hand, level, nine_ball, open_table, planner, planner_for, scene_on};

#[test]
fn a_named_pot_is_headed_by_its_own_chance() {
    let balls = [(0, [-0.6, 0.0]), (3, [0.5, 0.1]), (4, [1.1, 0.45]), (5, [1.2, 0.56]), (6, [1.2, -0.56])];
    let (scene, noise) = (scene_on(RealTable::new(), &balls), level("beginner"));
    let plan = planner(&scene).with_noise(noise).with_budget(20_000).plan().unwrap();
    let named = plan.shots().iter().filter(|choice| !choice.title().contains("whatever"));
    assert!(named.clone().count() > 1, "{plan}");
    for choice in named {
        let pocket = scene.table().pockets()[choice.pocket().unwrap()].id().to_owned();
        let goal = Goal::pot(choice.ball().unwrap()).in_pocket(&pocket);
        let achieved = Study::new(choice.scene(), goal).unwrap().odds(&noise.with_seed(5), 2000).unwrap();
        assert!(
            (achieved.probability() - choice.chance()).abs() < 0.08,
            "{} for {choice}",
            achieved.probability()
        );
    }
}

#[test]
fn flukes_are_counted_apart_from_the_named_pot() {
    let choice = best(planner(&Scene::builtin("eight-ball").unwrap()).with_budget(15_000).with_count(1));
    assert!(
        choice.chance() < choice.probability() - 0.03 && choice.chance() == choice.pot_probability().unwrap(),
        "{choice}"
    );
    assert!(choice.to_string().contains("With flukes, it scores"), "{choice}");
}

#[test]
fn a_fluke_is_no_safety() {
    let hanging = nine_ball(&[(0, [0.0, 0.0]), (1, [1.242, 0.6]), (9, [-1.0, -0.3])]);
    let choice = best(planner_for(&hanging, "club").with_safety(true));
    assert!(choice.probability() > 0.1 && choice.to_string().contains("With flukes, it scores"), "{choice}");
    assert!(choice.safety().unwrap() + choice.probability() <= 1.0, "{choice}");
}

#[test]
fn a_pattern_ends_with_the_ball_that_wins() {
    let balls = [(0, [0.7, 0.3]), (1, [1.242, 0.6]), (2, [0.9, -0.1]), (3, [-0.5, 0.2])];
    let game = ghostball::Game::new(ghostball::Rules::OnePocket).with_score([6, 7]);
    let choice = best(planner_for(&scene_on(RealTable::new(), &balls).with_game(game).unwrap(), "pro"));
    assert_eq!((choice.ball(), choice.pattern().len()), (Some(2), 1), "{choice}");
}

#[test]
fn a_double_kiss_is_no_bank() {
    let plan = planner_for(&fault("fluke-or-safety"), "pro").with_goal(Goal::pot(6)).plan().unwrap();
    let is_kissed_twice = |choice: &&ghostball::Choice| {
        let kisses = choice
            .outcome()
            .events()
            .filter(|it| matches!(it.kind(), EventKind::Collided { a: 0, b: 6, .. }));
        kisses.count() > 1
    };
    let kissed: Vec<_> =
        plan.shots().iter().filter(is_kissed_twice).filter(|it| it.title().contains("pocket")).collect();
    assert!(!kissed.is_empty() && kissed.iter().all(|it| it.title().ends_with("by a double kiss")), "{plan}");
}

#[test]
fn no_count_of_samples_is_called_certain() {
    let sure = planner(&in_hand(&open_table())).with_noise(Noise::new());
    let [few, many] = [60, 8000].map(|budget| best(sure.clone().with_count(1).with_budget(budget)));
    assert_eq!((few.probability(), many.probability()), (1.0, 1.0));
    assert!(
        few.to_string().contains(": over 90%") && many.to_string().contains(": over 99%"),
        "{few}\n{many}"
    );
}

#[test]
fn a_wanted_ball_is_never_whatever_drops() {
    let plan = planner(&Scene::builtin("break").unwrap()).with_goal(Goal::pot(7)).plan().unwrap();
    assert!(!plan.shots().is_empty() && !plan.to_string().contains("whatever"), "{plan}");
}

#[test]
fn no_shot_is_listed_twice() {
    for scene in [in_hand(&open_table()), fault("fluke-or-safety"), fault("black-off-its-spot")] {
        let plan = planner_for(&scene, "club").with_count(10).with_budget(10_000).plan().unwrap();
        let ways = plan.shots().iter().map(|it| (it.title(), it.outcome().first_ball()));
        assert_eq!(ways.collect::<std::collections::BTreeSet<_>>().len(), plan.shots().len(), "{plan}");
    }
}

#[test]
fn the_cue_balls_route_and_the_next_balls_are_told() {
    let choice = best(planner(&open_table()));
    let [x, z] = choice.outcome().ball(0).unwrap().position().map(|metres| (100.0 * metres).round() / 100.0);
    let words = choice.to_string();
    assert!(words.contains(&format!("stops at ({x}, {z})")) && words.contains("goes by the"), "{words}");
    assert!(words.contains("Next: the 8 in") && words.contains("Then the 9."), "{words}");
}

#[test]
fn a_next_pot_that_is_not_direct_says_how_it_goes() {
    let scene = nine_ball(&[(0, [0.3, 0.0]), (1, [0.9, 0.35]), (2, [1.05, -0.43]), (9, [1.2, -0.57])]);
    let words = best(planner_for(&scene, "club")).to_string();
    assert!(words.contains("Next: the 9 in the top-right pocket, by a combination or a carom."), "{words}");
}

#[test]
fn the_red_that_is_meant_is_marked() {
    let scene = fault("black-off-its-spot");
    let scene = scene.with_game(ghostball::Game::new(ghostball::Rules::Snooker)).unwrap();
    let plan = planner_for(&scene, "pro").with_count(1).plan().unwrap();
    let [x, z] = scene.ball(plan.shots()[0].outcome().first_ball().unwrap()).unwrap().position();
    assert!(plan.to_string().contains(&format!("is the one at ({x}, {z})")), "{plan}");
    let ring = format!(r#"class="meant" cx="{}" cy="{}""#, 1000.0 * x, 1000.0 * z);
    assert!(plan.to_svg().contains(&ring));
}

#[test]
fn it_can_speak_in_a_players_units() {
    let words = planner(&in_hand(&open_table())).with_show_units(true).plan().unwrap().to_string();
    assert!([" diamonds", " in from", " mph", " tips"].iter().all(|unit| words.contains(unit)), "{words}");
    assert!(![" m/s", " cm", " radii"].iter().any(|unit| words.contains(unit)), "{words}");
}

#[test]
fn a_safety_at_caroms_is_told_without_pots() {
    let words = planner_for(&Scene::builtin("three-cushion").unwrap(), "club")
        .with_safety(true)
        .plan()
        .unwrap()
        .to_string();
    assert!(words.contains("no easy carom") && !words.contains("easy pot"), "{words}");
}

#[test]
fn without_looking_ahead_a_safety_is_for_being_safe() {
    let plan = planner(&open_table()).with_safety(true).with_look_ahead(false).plan().unwrap();
    assert!(plan.to_string().contains("The goal is to play safe."), "{plan}");
    assert!(plan.shots()[0].safety() > Some(0.5), "{plan}");
}
