; expect: refuted
; Zero-extending the smeared sign bit leaves the upper half clear.

define i64 @src(i32 %x) {
  %c = icmp slt i32 %x, 0
  %r = select i1 %c, i64 -1, i64 0
  ret i64 %r
}

define i64 @tgt(i32 %x) {
  %s = ashr i32 %x, 31
  %r = zext i32 %s to i64
  ret i64 %r
}
