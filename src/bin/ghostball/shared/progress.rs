use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// A bar on standard error that fills as `total` is approached. It is drawn only on a terminal,
/// and is cleared when dropped. With no total it shows a count.
pub fn bar(total: Option<u64>) -> ProgressBar {
    let (bar, template) = match total {
        Some(total) => (ProgressBar::new(total), "{wide_bar} {percent:>3}%  {eta} left  {msg}"),
        None => (ProgressBar::no_length(), "{spinner} {elapsed}  {msg}"),
    };
    let style = ProgressStyle::with_template(template).expect("the template is valid");
    bar.with_style(style).with_finish(ProgressFinish::AndClear)
}
