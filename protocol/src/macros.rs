//! The macros that declare wire types, so that each type need not repeat its derives.

/// Declares wire types that may grow. They are non-exhaustive, except for the server, which must
/// build every field and answer every action.
macro_rules! wire {
    ($($(#$attribute:tt)* pub $keyword:ident $name:ident $body:tt)*) => {
        closed! {$(
            #[cfg_attr(not(feature = "server"), non_exhaustive)]
            $(#$attribute)*
            pub $keyword $name $body
        )*}
    };
}

/// Declares wire types that never grow. Each is read and written as JSON and, with the feature
/// `schema`, has a JSON Schema and a TypeScript declaration.
macro_rules! closed {
    ($($(#$attribute:tt)* pub $keyword:ident $name:ident $body:tt)*) => {$(
        #[cfg(feature = "schema")]
        #[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
        #[derive(schemars::JsonSchema, ts_rs::TS)]
        $(#$attribute)*
        pub $keyword $name $body

        #[cfg(not(feature = "schema"))]
        without_schema_attributes! {
            () []
            #[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
            $(#$attribute)*
            pub $keyword $name $body
        }
    )*};
}

/// Copies a type's declaration without `#[ts(..)]` and `#[schemars(..)]`, which do not compile
/// without their derives. This saves a `cfg_attr` around each of them.
///
/// The arguments are the state to return to after the current braces (`()` at the top level), the
/// tokens copied so far in square brackets, and the tokens still to read.
#[cfg(not(feature = "schema"))]
macro_rules! without_schema_attributes {
    ($outer:tt $copied:tt #[ts $arguments:tt] $($rest:tt)*) => {
        without_schema_attributes! { $outer $copied $($rest)* }
    };
    ($outer:tt $copied:tt #[schemars $arguments:tt] $($rest:tt)*) => {
        without_schema_attributes! { $outer $copied $($rest)* }
    };
    // Copy any other attribute or doc comment in one step, to stay within the recursion limit.
    ($outer:tt [$($copied:tt)*] # $attribute:tt $($rest:tt)*) => {
        without_schema_attributes! { $outer [$($copied)* # $attribute] $($rest)* }
    };
    // Enter braces, where fields and variants have attributes of their own.
    ($outer:tt $copied:tt { $($inner:tt)* } $($rest:tt)*) => {
        without_schema_attributes! { ($outer $copied $($rest)*) [] $($inner)* }
    };
    // Copy any other token.
    ($outer:tt [$($copied:tt)*] $next:tt $($rest:tt)*) => {
        without_schema_attributes! { $outer [$($copied)* $next] $($rest)* }
    };
    // Leave braces.
    (($outer:tt [$($copied:tt)*] $($rest:tt)*) [$($inner:tt)*]) => {
        without_schema_attributes! { $outer [$($copied)* { $($inner)* }] $($rest)* }
    };
    (() [$($copied:tt)*]) => { $($copied)* };
}

/// Implements `From` for the variants of an enum that each wrap one type.
macro_rules! impl_from {
    ($outer:ident: $($variant:ident($inner:ty)),*) => {$(
        impl From<$inner> for $outer {
            fn from(inner: $inner) -> Self {
                Self::$variant(inner.into())
            }
        }
    )*};
}
