; Sixteen bytes are readable, so a scalar load into lane zero becomes a vector load.
define <4 x i32> @load_insert(ptr align 16 dereferenceable(16) %p) {
  %s = load i32, ptr %p, align 4
  %r = insertelement <4 x i32> poison, i32 %s, i64 0
  ret <4 x i32> %r
}

; The vector is loaded from the readable base and the wanted lane is moved down.
define <4 x i32> @load_insert_offset(ptr dereferenceable(16) %p) {
  %q = getelementptr inbounds i32, ptr %p, i64 3
  %s = load i32, ptr %q, align 8
  %r = insertelement <4 x i32> poison, i32 %s, i64 0
  ret <4 x i32> %r
}
