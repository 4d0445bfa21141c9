; expect: refuted
; The arm moves lanes, so a true lane of the condition says nothing about the lane that is read.

define <2 x i32> @src(<2 x i1> noundef %c, <2 x i32> noundef %y) {
  %e = zext <2 x i1> %c to <2 x i32>
  %a = shufflevector <2 x i32> %e, <2 x i32> poison, <2 x i32> <i32 1, i32 0>
  %r = select <2 x i1> %c, <2 x i32> %a, <2 x i32> %y
  ret <2 x i32> %r
}

define <2 x i32> @tgt(<2 x i1> noundef %c, <2 x i32> noundef %y) {
  %r = select <2 x i1> %c, <2 x i32> splat (i32 1), <2 x i32> %y
  ret <2 x i32> %r
}
