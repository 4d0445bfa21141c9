; The sign extension of a negated boolean flips every bit of the extension.
define i32 @sext_not(i1 %b) {
  %n = xor i1 %b, true
  %r = sext i1 %n to i32
  ret i32 %r
}
