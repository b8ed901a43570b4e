//! The soak's scenes.

#[path = "support/families.rs"]
mod families;

use families::FAMILIES;

#[test]
fn every_seed_gives_a_valid_scene_and_always_the_same_one() {
    for family in FAMILIES {
        for seed in 0..2000 {
            assert_eq!(family.scene(seed), family.scene(seed), "{} {seed}", family.name);
        }
    }
    for (shot, balls) in
        [(families::break_shot as fn(_) -> _, 16), (families::open_shot, 16), (families::two_ball_shot, 2)]
    {
        assert_eq!(shot(1).balls().len(), balls);
        assert_ne!(shot(1), shot(2));
    }
}
