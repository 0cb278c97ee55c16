//! What the list of expansions turns into.

/// Makes of the list the rooms that are asked, and one variant for each room's own pictures.
macro_rules! rooms {
    ($($room:ident::$name:ident $(with $art:ident)?,)*) => {
        pub(super) static ROOMS: &[&dyn Room] = &[$(&$room::$name),*];

        /// A picture that an expansion brings.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum OwnMotif {
            $($($name($room::$art),)?)*
        }

        impl OwnMotif {
            pub(super) fn all() -> Vec<Motif> {
                let mut all = Vec::new();
                $($(all.extend($room::$art::all().into_iter().map(Motif::from));)?)*
                all
            }

            pub(super) fn drawing(&self) -> &dyn Drawing {
                match self {
                    $($(Self::$name(art) => art as &$room::$art,)?)*
                }
            }
        }

        $($(impl From<$room::$art> for Motif {
            fn from(art: $room::$art) -> Self {
                Self::Own(OwnMotif::$name(art))
            }
        })?)*
    };
}
