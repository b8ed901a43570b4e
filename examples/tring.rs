//! Plays five turns of Tring. Each turn strikes the next ball, in the middle of its widest window.
//!
//!     cargo run --release --example tring

use ghostball::{Aim, Goal, Options, Scene, Shot, Study, simulate};

fn main() -> ghostball::Result<()> {
    let mut scene = Scene::builtin("tring")?;
    for ball in (0..3).cycle().take(5) {
        let shot = Shot::new(1.0, 0.0).with_ball(ball);
        let aim = Study::new(&scene.with_shot(shot)?, Goal::carom())?.aim(Aim::RESOLUTION)?;
        let angle = aim.windows().first().map_or(0.0, |widest| widest.angle());
        let outcome = simulate(&scene.with_shot(shot.with_angle(angle))?, &Options::new());
        match outcome.carom().and_then(|carom| carom.time()) {
            Some(time) => println!("Ball {ball} at {angle:.2}° scores after {time:.3} s."),
            None => println!("Ball {ball} has no carom."),
        }
        scene = outcome.next_scene()?;
    }
    Ok(())
}
