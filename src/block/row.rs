//! What a row of the table says, and the macros that turn rows into types.

/// What an option's value decides.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    /// The cells, so a block with a fault here has no pattern.
    Pattern,
    Picture,
    /// Only the words around the picture, so editing it redraws nothing.
    Words,
}

/// An option, for the kinds `K` and the tasks `T`.
#[derive(Clone, Debug)]
pub struct Row<K, T> {
    pub name: &'static str,
    /// A value that it takes.
    pub example: &'static str,
    pub effect: Effect,
    pub kinds: Vec<K>,
    /// In an exercise, only these tasks take it. Empty if all do.
    pub tasks: Vec<T>,
    /// A form shows it first.
    pub is_common: bool,
    /// `render` or `solve` has a flag for it.
    pub is_flag: bool,
}

impl<K: Copy, T: Copy> Row<K, T> {
    pub fn new(name: &'static str, example: &'static str, effect: Effect, kinds: &[K]) -> Self {
        Self {
            name,
            example,
            effect,
            kinds: kinds.to_vec(),
            tasks: Vec::new(),
            is_common: false,
            is_flag: false,
        }
    }

    pub fn and(mut self, kinds: &[K]) -> Self {
        self.kinds.extend(kinds);
        self
    }

    pub fn tasks(self, tasks: &[T]) -> Self {
        Self {
            tasks: tasks.to_vec(),
            ..self
        }
    }

    pub fn common(self) -> Self {
        Self {
            is_common: true,
            ..self
        }
    }

    pub fn flag(self) -> Self {
        Self {
            is_flag: true,
            ..self
        }
    }
}

/// An enum whose variants each have a name, and a line of help in their doc comment.
macro_rules! named {
    ($(#[$meta:meta])* $Enum:ident { $(#[doc = $help:literal] $Variant:ident = $name:literal,)* }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum $Enum {
            $(#[doc = $help] $Variant,)*
        }

        impl $Enum {
            pub const ALL: &[Self] = &[$(Self::$Variant),*];

            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$Variant => $name,)*
                }
            }

            pub fn help(self) -> &'static str {
                match self {
                    $(Self::$Variant => $help.trim(),)*
                }
            }
        }
    };
}

/// `Opt`, with a variant for each row, and `Options`, with a field for each.
macro_rules! options {
    ($(#[doc = $help:literal] $Opt:ident, $field:ident: $Type:ty = $reader:expr, $row:expr;)*) => {
        /// An option. Two may share a name if no kind, or no task, takes both.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Opt {
            $(#[doc = $help] $Opt,)*
        }

        /// The values of a block's options.
        #[derive(Clone, Debug, Default)]
        pub struct Options {
            $(#[doc = $help] pub $field: $Type,)*
        }

        impl Opt {
            pub const ALL: &[Self] = &[$(Self::$Opt),*];

            pub fn row(self) -> &'static Row<Kind, Task> {
                static ROWS: LazyLock<Vec<Row<Kind, Task>>> = LazyLock::new(|| vec![$($row),*]);
                &ROWS[self as usize]
            }

            pub fn help(self) -> &'static str {
                match self {
                    $(Self::$Opt => $help.trim(),)*
                }
            }

            pub fn input(self) -> Input {
                match self {
                    $(Self::$Opt => input_for::<$Type>($reader),)*
                }
            }

            pub fn repeats(self) -> bool {
                match self {
                    $(Self::$Opt => <$Type as Field>::REPEATS,)*
                }
            }
        }

        fn input_for<F: Field>(reader: impl Reader<Value = F::Value>) -> Input {
            reader.input()
        }

        impl Options {
            pub fn read(&mut self, option: Opt, line: &OptionLine) -> Result<(), Fault> {
                match option {
                    $(Opt::$Opt => self.$field.put($reader.read(line)?),)*
                }
                Ok(())
            }
        }
    };
}

pub(super) use {named, options};
