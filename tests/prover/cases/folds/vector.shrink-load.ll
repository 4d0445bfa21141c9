; expect: proved
; The shuffle reads only the low half, so only the low half is loaded.

define <4 x i32> @src(ptr %p) {
  %v = load <8 x i32>, ptr %p, align 16
  %r = shufflevector <8 x i32> %v, <8 x i32> poison, <4 x i32> <i32 2, i32 2, i32 0, i32 1>
  ret <4 x i32> %r
}

define <4 x i32> @tgt(ptr %p) {
  %v = load <4 x i32>, ptr %p, align 16
  %r = shufflevector <4 x i32> %v, <4 x i32> poison, <4 x i32> <i32 2, i32 2, i32 0, i32 1>
  ret <4 x i32> %r
}
