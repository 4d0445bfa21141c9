; The zero extension of a negated boolean flips the lowest bit of the extension.
define i32 @zext_not(i1 %b) {
  %n = xor i1 %b, true
  %r = zext i1 %n to i32
  ret i32 %r
}
