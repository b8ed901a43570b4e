//! Finds the aim that pots a ball, plays it, and reads the cue ball off its path.
//!
//!     cargo run --release --example pot

use ghostball::{Aim, Ball, Goal, Options, PoolTable, Scene, Shot, Study, simulate};

fn main() -> ghostball::Result<()> {
    let balls = [Ball::new(0, [-0.3, 0.0]), Ball::new(1, [0.8, 0.3])];
    let shot = Shot::new(2.5, 0.0).with_tip(-0.5);
    let scene = Scene::new(PoolTable::new(), balls)?.with_shot(shot)?;

    let aim = Study::new(&scene, Goal::pot(1).without_scratch())?.aim(Aim::RESOLUTION)?;
    let Some(widest) = aim.windows().first() else {
        println!("No angle pots the ball.");
        return Ok(());
    };
    println!("The widest window is from {:.3}° to {:.3}°.", widest.from(), widest.to());

    let outcome = simulate(&scene.with_shot(shot.with_angle(widest.angle()))?, &Options::new());
    for event in outcome.events() {
        println!("{:7.4} s  {}", event.time(), event.kind().name());
    }
    for frame in outcome.frames(1.0)? {
        let cue_ball = frame.balls()[0];
        println!(
            "At {} s the cue ball is {} at {:.4?}.",
            frame.time(),
            cue_ball.state().name(),
            cue_ball.position()
        );
    }
    Ok(())
}
