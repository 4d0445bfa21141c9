; expect: proved
; A division by a power of two is a shift.

define i64 @src(i64 %x, i64 %n) {
  %d = shl i64 1, %n
  %r = udiv i64 %x, %d
  ret i64 %r
}

define i64 @tgt(i64 %x, i64 %n) {
  %r = lshr i64 %x, %n
  ret i64 %r
}
