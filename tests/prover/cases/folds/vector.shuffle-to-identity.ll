; expect: proved
; The shuffles around a lane-wise operation cancel and the splat operand is kept as a splat.

define <4 x i32> @src(<4 x i32> %x, <4 x i32> %y) {
  %rx = shufflevector <4 x i32> %x, <4 x i32> poison, <4 x i32> <i32 2, i32 0, i32 3, i32 1>
  %sy = shufflevector <4 x i32> %y, <4 x i32> poison, <4 x i32> <i32 1, i32 1, i32 1, i32 1>
  %v = and <4 x i32> %rx, %sy
  %r = shufflevector <4 x i32> %v, <4 x i32> poison, <4 x i32> <i32 1, i32 3, i32 0, i32 2>
  ret <4 x i32> %r
}

define <4 x i32> @tgt(<4 x i32> %x, <4 x i32> %y) {
  %sy = shufflevector <4 x i32> %y, <4 x i32> poison, <4 x i32> <i32 1, i32 1, i32 1, i32 1>
  %r = and <4 x i32> %x, %sy
  ret <4 x i32> %r
}
