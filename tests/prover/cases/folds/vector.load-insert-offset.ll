; expect: proved
; The vector is loaded from the readable base and the wanted lane is moved down.

define <4 x i32> @src(ptr dereferenceable(16) %p) {
  %q = getelementptr inbounds i8, ptr %p, i64 12
  %s = load i32, ptr %q, align 8
  %r = insertelement <4 x i32> poison, i32 %s, i64 0
  ret <4 x i32> %r
}

define <4 x i32> @tgt(ptr dereferenceable(16) %p) {
  %v = load <4 x i32>, ptr %p, align 4
  %r = shufflevector <4 x i32> %v, <4 x i32> poison, <4 x i32> <i32 3, i32 poison, i32 poison, i32 poison>
  ret <4 x i32> %r
}
