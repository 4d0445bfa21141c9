; expect: refuted
; Flipping only the lowest bit does not negate a sign-extended boolean.

define i32 @src(i1 %b) {
  %n = xor i1 %b, true
  %r = sext i1 %n to i32
  ret i32 %r
}

define i32 @tgt(i1 %b) {
  %w = sext i1 %b to i32
  %r = xor i32 %w, 1
  ret i32 %r
}
