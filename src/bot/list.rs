//! What the list of expansions turns into.

/// Makes of the list the macros that ask each expansion, and that add its terms to the evaluation.
///
/// Its first argument is a `$`, with which it writes those macros.
macro_rules! senses {
    ($d:tt $($room:ident::$name:ident { $($terms:tt)* })*) => {
        /// Runs the body for each expansion that these rules put in play, in the order of the list.
        macro_rules! each {
            ($d rules:expr, |$d sense:ident| $d body:expr) => {{
                use $crate::bot::{expansions, sense::Sense as _};
                $({
                    type $d sense = expansions::$room::$name;
                    if $d sense::is_in_play($d rules) {
                        $d body;
                    }
                })*
            }};
        }

        macro_rules! with_listed_terms {
            ($d declare:ident! { $d($d own:tt)* }) => {
                $d declare! { $d($d own)* $($($terms)*)* }
            };
        }
    };
}

/// The first answer that the body gives for an expansion in play.
macro_rules! first {
    ($rules:expr, |$sense:ident| $body:expr) => {
        'found: {
            each!($rules, |$sense| if let Some(found) = $body {
                break 'found Some(found);
            });
            None
        }
    };
}
