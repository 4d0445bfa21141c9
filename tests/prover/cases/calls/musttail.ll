; expect: proved
; A musttail call is a tail call.

declare void @use(ptr)

define void @src(ptr %p) {
  musttail call void @use(ptr %p)
  ret void
}

define void @tgt(ptr %p) {
  %q = getelementptr i8, ptr %p, i64 0
  musttail call void @use(ptr %q)
  ret void
}
