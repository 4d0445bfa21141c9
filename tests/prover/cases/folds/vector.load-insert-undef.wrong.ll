; expect: refuted
; The other lanes were undef and now come from memory that may hold poison.

define <4 x i32> @src(ptr dereferenceable(16) %p) {
  %s = load i32, ptr %p, align 4
  %r = insertelement <4 x i32> undef, i32 %s, i64 0
  ret <4 x i32> %r
}

define <4 x i32> @tgt(ptr dereferenceable(16) %p) {
  %r = load <4 x i32>, ptr %p, align 4
  ret <4 x i32> %r
}
