; The shuffles around a lane-wise operation cancel and the splat operand is kept as a splat.
define <4 x i32> @shuffle_to_identity(<4 x i32> %x, <4 x i32> %y) {
  %rx = shufflevector <4 x i32> %x, <4 x i32> poison, <4 x i32> <i32 2, i32 0, i32 3, i32 1>
  %sy = shufflevector <4 x i32> %y, <4 x i32> poison, <4 x i32> <i32 1, i32 1, i32 1, i32 1>
  %v = and <4 x i32> %rx, %sy
  %r = shufflevector <4 x i32> %v, <4 x i32> poison, <4 x i32> <i32 1, i32 3, i32 0, i32 2>
  ret <4 x i32> %r
}

; Two half-width operations become one, with the separate halves concatenated and the flags intersected.
define <4 x i32> @shuffle_to_identity_concat(<4 x i32> %x, <2 x i32> %a, <2 x i32> %b) {
  %lo = shufflevector <4 x i32> %x, <4 x i32> poison, <2 x i32> <i32 0, i32 1>
  %hi = shufflevector <4 x i32> %x, <4 x i32> poison, <2 x i32> <i32 2, i32 3>
  %l = add nsw <2 x i32> %lo, %a
  %h = add <2 x i32> %hi, %b
  %r = shufflevector <2 x i32> %l, <2 x i32> %h, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  ret <4 x i32> %r
}
