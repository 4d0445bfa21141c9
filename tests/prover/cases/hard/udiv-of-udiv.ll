; expect: proved
; Two divisions by constants merge.

define i64 @src(i64 %x) {
  %a = udiv i64 %x, 3
  %r = udiv i64 %a, 7
  ret i64 %r
}

define i64 @tgt(i64 %x) {
  %r = udiv i64 %x, 21
  ret i64 %r
}
