; expect: proved
; With a vector condition the fold applies lane by lane and the one is a splat.

define <4 x i32> @src(<4 x i1> %c, <4 x i32> %f) {
  %s = select <4 x i1> %c, <4 x i32> <i32 3, i32 10, i32 17, i32 24>, <4 x i32> %f
  %e = zext <4 x i1> %c to <4 x i32>
  %r = add <4 x i32> %s, %e
  ret <4 x i32> %r
}

define <4 x i32> @tgt(<4 x i1> %c, <4 x i32> %f) {
  %r = select <4 x i1> %c, <4 x i32> <i32 4, i32 11, i32 18, i32 25>, <4 x i32> %f
  ret <4 x i32> %r
}
