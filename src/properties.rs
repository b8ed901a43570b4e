/// Defines a getter and a `with_` setter for each field, from one doc comment.
macro_rules! properties {
    ($($(#[$doc:meta])+ $name:ident, $setter:ident: $kind:ty;)+) => {$(
        $(#[$doc])+
        pub fn $name(&self) -> $kind {
            self.$name
        }

        #[doc = concat!("Sets [`", stringify!($name), "`](Self::", stringify!($name), ").")]
        #[must_use]
        pub fn $setter(mut self, $name: $kind) -> Self {
            self.$name = $name;
            self
        }
    )+};
}
