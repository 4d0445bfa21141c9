; expect: refuted
; Lane one lies four bytes in and cannot have the alignment of the whole vector.

define void @src(ptr %p, i32 %x) {
  %v = load <4 x i32>, ptr %p, align 16
  %w = insertelement <4 x i32> %v, i32 %x, i64 1
  store <4 x i32> %w, ptr %p, align 16
  ret void
}

define void @tgt(ptr %p, i32 %x) {
  %q = getelementptr inbounds <4 x i32>, ptr %p, i64 0, i64 1
  store i32 %x, ptr %q, align 16
  ret void
}
