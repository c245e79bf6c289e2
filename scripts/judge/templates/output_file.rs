// The output is a file, so these two macros hide the ones in `std`.
#[macro_export]
macro_rules! print {
    ($($t:tt)*) => { $crate::out!($($t)*) };
}

#[macro_export]
macro_rules! println {
    ($($t:tt)*) => { $crate::outln!($($t)*) };
}
