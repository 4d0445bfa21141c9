; expect: refuted
; needs: defined
; inbounds allows no more than one past the end.

@g = global i32 0
declare void @use(ptr)

define void @src() {
  %p = getelementptr i8, ptr @g, i64 5
  call void @use(ptr %p)
  ret void
}

define void @tgt() {
  %p = getelementptr inbounds i8, ptr @g, i64 5
  call void @use(ptr %p)
  ret void
}
