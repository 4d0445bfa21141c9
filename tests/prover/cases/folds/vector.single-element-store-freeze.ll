; expect: proved
; The index is frozen before it is masked, so the address is always inside the vector.

define void @src(ptr noundef %p, i32 noundef %x, i64 %i) {
  %k = and i64 %i, 3
  %v = load <4 x i32>, ptr %p, align 16
  %w = insertelement <4 x i32> %v, i32 %x, i64 %k
  store <4 x i32> %w, ptr %p, align 16
  ret void
}

define void @tgt(ptr noundef %p, i32 noundef %x, i64 %i) {
  %f = freeze i64 %i
  %k = and i64 %f, 3
  %q = getelementptr inbounds <4 x i32>, ptr %p, i64 0, i64 %k
  store i32 %x, ptr %q, align 4
  ret void
}
