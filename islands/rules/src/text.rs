//! Joining words and whole numbers. `format!` would add 1.5 KB by gzip to every module.

/// Something that [`text!`](crate::text!) can write.
pub trait Piece {
    fn write(&self, text: &mut String);
}

/// Writes strings, characters and whole numbers one after another.
///
/// ```
/// assert_eq!(rules::text!['d', 3_u8, " by ", -20_i32, ':', 0_u32], "d3 by -20:0");
/// assert_eq!(rules::text![u64::MAX], u64::MAX.to_string());
/// ```
#[macro_export]
macro_rules! text {
    ($($piece:expr),+ $(,)?) => {{
        let mut text = String::new();
        $($crate::Piece::write(&$piece, &mut text);)+
        text
    }};
}

impl Piece for str {
    fn write(&self, text: &mut String) {
        text.push_str(self);
    }
}

impl Piece for String {
    fn write(&self, text: &mut String) {
        text.push_str(self);
    }
}

impl Piece for char {
    fn write(&self, text: &mut String) {
        text.push(*self);
    }
}

impl<T: Piece + ?Sized> Piece for &T {
    #[inline(always)]
    fn write(&self, text: &mut String) {
        T::write(self, text);
    }
}

fn digits(number: u64, text: &mut String) {
    if number > 9 {
        digits(number / 10, text);
    }
    text.push(char::from(b'0' + (number % 10) as u8));
}

macro_rules! unsigned {
    ($($kind:ty),+) => {$(
        impl Piece for $kind {
            #[inline(always)]
            fn write(&self, text: &mut String) {
                digits(*self as u64, text);
            }
        }
    )+};
}

unsigned!(u8, u32, u64, usize);

impl Piece for i32 {
    fn write(&self, text: &mut String) {
        if *self < 0 {
            text.push('-');
        }
        digits(self.unsigned_abs().into(), text);
    }
}
