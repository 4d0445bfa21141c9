; expect: proved
; All ones for a negative value and zero otherwise is the smeared sign bit, sign-extended.

define i64 @src(i32 %x) {
  %c = icmp slt i32 %x, 0
  %r = select i1 %c, i64 -1, i64 0
  ret i64 %r
}

define i64 @tgt(i32 %x) {
  %s = ashr i32 %x, 31
  %r = sext i32 %s to i64
  ret i64 %r
}
