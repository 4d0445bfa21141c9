; expect: refuted
; Both arms use the same value for the extension although it differs between them.

define i32 @src(i1 %c) {
  %s = select i1 %c, i32 40, i32 7
  %n = xor i1 %c, true
  %e = zext i1 %n to i32
  %r = add i32 %s, %e
  ret i32 %r
}

define i32 @tgt(i1 %c) {
  %r = select i1 %c, i32 40, i32 7
  ret i32 %r
}
