//! Pictures and pages.

/// Appends formatted text to a `String`, which cannot fail.
macro_rules! put {
    ($out:expr, $($format:tt)+) => {{
        let _ = std::fmt::Write::write_fmt(&mut $out, format_args!($($format)+));
    }};
}

mod balls;
mod diagram;
mod markup;
mod plot;
mod replay;
mod sweep_chart;
mod table;
mod words;
