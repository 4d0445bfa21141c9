; expect: refuted
; The one is built for the vector as a whole, so only the first lane is incremented.

define <4 x i32> @src(<4 x i1> %c, <4 x i32> %t, <4 x i32> %f) {
  %s = select <4 x i1> %c, <4 x i32> %t, <4 x i32> %f
  %e = zext <4 x i1> %c to <4 x i32>
  %r = add <4 x i32> %s, %e
  ret <4 x i32> %r
}

define <4 x i32> @tgt(<4 x i1> %c, <4 x i32> %t, <4 x i32> %f) {
  %a = add <4 x i32> %t, <i32 1, i32 0, i32 0, i32 0>
  %r = select <4 x i1> %c, <4 x i32> %a, <4 x i32> %f
  ret <4 x i32> %r
}
