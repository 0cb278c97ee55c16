//! What the list of expansions turns into.

/// Makes of the list: the states and hidden stacks, the public enums' further variants, and the
/// macros that call a hook on each expansion.
///
/// Its first argument is a `$`, with which it writes those macros.
macro_rules! expansions {
    ($d:tt $($room:ident::$state:ident {
        Rule { $($(#[$rule_meta:meta])* $rule:ident,)* }
        $(Serves { $($served:ident,)* })?
        $(Stack($stack:ident))?
        $(FeatureKind { $($ground:tt)* })?
        $(FigureKind { $($figure:tt)* })?
        $(PieceKind { $($piece:tt)* })?
        $(Flag { $($flag:tt)* })?
        $(Decision { $($decision:tt)* })?
        $(Draw { $($draw:tt)* })?
        $(Step { $($step:tt)* })?
        $(Move { $($answer:tt)* })?
        $(MoveError { $($refusal:tt)* })?
        $(Event { $($event:tt)* })?
        $(Homecoming { $($homecoming:tt)* })?
        $(Occasion { $($occasion:tt)* })?
        $(Reason { $($reason:tt)* })?
    })*) => {
        /// What each expansion keeps in a game.
        #[derive(Debug, Default, PartialEq, Eq)]
        pub struct States {
            $(pub $room: $room::$state,)*
        }

        clone_in_place!(States { $($room),* });

        /// What each expansion keeps with the dealer.
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub struct Stacks {
            $($(pub $room: $room::$stack,)?)*
        }

        impl Stack for Stacks {
            fn check(setup: &Setup) -> Result<(), SetupError> {
                $($($room::$stack::check(setup)?;)?)*
                Ok(())
            }

            fn shuffled(game: &Game, setup: Option<&Setup>, order: Order) -> Self {
                let mut orders = std::iter::successors(Some(order), |it| Some(Order::from_rng(&mut it.clone())));
                let mut next = || orders.next().expect("each order has a successor");
                Self { $($($room: $room::$stack::shuffled(game, setup, next()),)?)* }
            }

            fn deal(&mut self, draw: Draw, game: &mut Game, events: &mut impl Sink) -> Result<(), NotDue> {
                Err(NotDue)$($(.or_else(|_| <$room::$stack>::deal(&mut self.$room, draw, game, events)))?)*
            }
        }

        /// Runs the body for each expansion that these rules put in play, in the order of the list.
        /// Where a hook does nothing, the compiler drops the test as well.
        macro_rules! each {
            ($d rules:expr, |$d expansion:ident| $d body:expr) => {{
                use $crate::rules::{Rule, expansion::Expansion as _, expansions};
                let rules = $d rules;
                // The base game pays one test for all of them.
                if rules.has_expansions() {
                    $(if $(rules.has(Rule::$rule))||* $($(|| rules.has(Rule::$served))*)? {
                        type $d expansion = expansions::$room::$state;
                        $d body;
                    })*
                }
            }};
        }

        /// Runs the body for every expansion, in play or not.
        macro_rules! every {
            (|$d expansion:ident| $d body:expr) => {{
                use $crate::rules::{expansion::Expansion as _, expansions};
                $({
                    type $d expansion = expansions::$room::$state;
                    $d body;
                })*
            }};
        }

        /// Declares an enum with the variants that the list gives it after its own.
        macro_rules! with_listed_variants {
            ($d(#[$d meta:meta])* $d seen:vis enum $d name:ident { $d($d own:tt)* }) => {
                with_listed_variants!($d name [$d(#[$d meta])* $d seen enum $d name] [$d($d own)*]);
            };
            (Rule $d head:tt $d own:tt) => { join!($d head $d own $($($(#[$rule_meta])* $rule,)*)*); };
            (FeatureKind $d head:tt $d own:tt) => { join!($d head $d own $($($($ground)*)?)*); };
            (FigureKind $d head:tt $d own:tt) => { join!($d head $d own $($($($figure)*)?)*); };
            (PieceKind $d head:tt $d own:tt) => { join!($d head $d own $($($($piece)*)?)*); };
            (Flag $d head:tt $d own:tt) => { join!($d head $d own $($($($flag)*)?)*); };
            (Decision $d head:tt $d own:tt) => { join!($d head $d own $($($($decision)*)?)*); };
            (Draw $d head:tt $d own:tt) => { join!($d head $d own $($($($draw)*)?)*); };
            (Step $d head:tt $d own:tt) => { join!($d head $d own $($($($step)*)?)*); };
            (Move $d head:tt $d own:tt) => { join!($d head $d own $($($($answer)*)?)*); };
            (MoveError $d head:tt $d own:tt) => { join!($d head $d own $($($($refusal)*)?)*); };
            (Event $d head:tt $d own:tt) => { join!($d head $d own $($($($event)*)?)*); };
            (Homecoming $d head:tt $d own:tt) => { join!($d head $d own $($($($homecoming)*)?)*); };
            (Occasion $d head:tt $d own:tt) => { join!($d head $d own $($($($occasion)*)?)*); };
            (Reason $d head:tt $d own:tt) => { join!($d head $d own $($($($reason)*)?)*); };
        }
    };
}

/// Declares an enum from its head and two runs of variants.
macro_rules! join {
    ([$($head:tt)*] [$($own:tt)*] $($listed:tt)*) => {
        $($head)* { $($own)* $($listed)* }
    };
}

/// Whether the body holds for any expansion in play.
macro_rules! any {
    ($rules:expr, |$expansion:ident| $body:expr) => {
        first!($rules, |$expansion| $body.then_some(())).is_some()
    };
}

/// The first answer that the body gives for an expansion in play or, without rules, for any.
macro_rules! first {
    (|$expansion:ident| $body:expr) => {
        'found: {
            every!(|$expansion| if let Some(found) = $body {
                break 'found Some(found);
            });
            None
        }
    };
    ($rules:expr, |$expansion:ident| $body:expr) => {
        'found: {
            each!($rules, |$expansion| if let Some(found) = $body {
                break 'found Some(found);
            });
            None
        }
    };
}
