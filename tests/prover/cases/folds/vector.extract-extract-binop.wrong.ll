; expect: refuted
; The vector division also divides by the lanes that were never read.

define i32 @src(<4 x i32> noundef %x, <4 x i32> noundef %y) {
  %a = extractelement <4 x i32> %x, i64 2
  %b = extractelement <4 x i32> %y, i64 2
  %r = udiv i32 %a, %b
  ret i32 %r
}

define i32 @tgt(<4 x i32> noundef %x, <4 x i32> noundef %y) {
  %v = udiv <4 x i32> %x, %y
  %r = extractelement <4 x i32> %v, i64 2
  ret i32 %r
}
