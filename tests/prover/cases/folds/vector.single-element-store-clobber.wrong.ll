; expect: refuted
; The vector store undid an intervening write to another lane and the scalar store does not.

define void @src(ptr noundef %p, ptr noundef %other, i32 noundef %x) {
  %v = load <4 x i32>, ptr %p, align 16
  store i32 61, ptr %other, align 4
  %w = insertelement <4 x i32> %v, i32 %x, i64 2
  store <4 x i32> %w, ptr %p, align 16
  ret void
}

define void @tgt(ptr noundef %p, ptr noundef %other, i32 noundef %x) {
  store i32 61, ptr %other, align 4
  %q = getelementptr inbounds <4 x i32>, ptr %p, i64 0, i64 2
  store i32 %x, ptr %q, align 8
  ret void
}
