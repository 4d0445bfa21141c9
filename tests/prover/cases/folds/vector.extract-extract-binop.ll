; expect: proved
; An operation on the same lane of two vectors is done on the vectors, flags included.

define i32 @src(<4 x i32> %x, <4 x i32> %y) {
  %a = extractelement <4 x i32> %x, i64 2
  %b = extractelement <4 x i32> %y, i64 2
  %r = sub nsw i32 %a, %b
  ret i32 %r
}

define i32 @tgt(<4 x i32> %x, <4 x i32> %y) {
  %v = sub nsw <4 x i32> %x, %y
  %r = extractelement <4 x i32> %v, i64 2
  ret i32 %r
}
