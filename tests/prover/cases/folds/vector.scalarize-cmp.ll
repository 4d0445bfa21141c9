; expect: proved
; A compare of two vectors with the same single variable lane is a scalar compare.

define <4 x i1> @src(i32 %x, i32 %y) {
  %a = insertelement <4 x i32> <i32 1, i32 0, i32 9, i32 -4>, i32 %x, i64 1
  %b = insertelement <4 x i32> splat (i32 3), i32 %y, i64 1
  %r = icmp slt <4 x i32> %a, %b
  ret <4 x i1> %r
}

define <4 x i1> @tgt(i32 %x, i32 %y) {
  %s = icmp slt i32 %x, %y
  %r = insertelement <4 x i1> <i1 true, i1 true, i1 false, i1 true>, i1 %s, i64 1
  ret <4 x i1> %r
}
