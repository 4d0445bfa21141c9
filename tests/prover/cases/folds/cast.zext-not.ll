; expect: proved
; The zero extension of a negated boolean flips the lowest bit of the extension.

define i32 @src(i1 %b) {
  %n = xor i1 %b, true
  %r = zext i1 %n to i32
  ret i32 %r
}

define i32 @tgt(i1 %b) {
  %w = zext i1 %b to i32
  %r = xor i32 %w, 1
  ret i32 %r
}
