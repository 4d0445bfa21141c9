; expect: proved
; A short vector padded with poison is loaded at full width from readable memory.

define <4 x i32> @src(ptr dereferenceable(16) %p) {
  %v = load <2 x i32>, ptr %p, align 8
  %r = shufflevector <2 x i32> %v, <2 x i32> poison, <4 x i32> <i32 0, i32 1, i32 poison, i32 poison>
  ret <4 x i32> %r
}

define <4 x i32> @tgt(ptr dereferenceable(16) %p) {
  %r = load <4 x i32>, ptr %p, align 8
  ret <4 x i32> %r
}
