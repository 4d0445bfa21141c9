; expect: refuted
; Freezing after the mask lets a poison index become any number, so the load can leave the vector.

define i32 @src(ptr noundef %p, i64 %i) {
  %k = and i64 %i, 3
  %v = load <4 x i32>, ptr %p, align 16
  %r = extractelement <4 x i32> %v, i64 %k
  ret i32 %r
}

define i32 @tgt(ptr noundef %p, i64 %i) {
  %k = and i64 %i, 3
  %f = freeze i64 %k
  %q = getelementptr inbounds <4 x i32>, ptr %p, i64 0, i64 %f
  %r = load i32, ptr %q, align 4
  ret i32 %r
}
