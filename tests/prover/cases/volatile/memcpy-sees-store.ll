; expect: refuted
; needs: defined
; A volatile memcpy reads what was stored.

@g = global i32 0
@h = global i32 0

define void @src() {
  store i32 1, ptr @g
  call void @llvm.memcpy(ptr @h, ptr @g, i64 4, i1 true)
  store i32 0, ptr @g
  store i32 0, ptr @h
  ret void
}

define void @tgt() {
  store i32 2, ptr @g
  call void @llvm.memcpy(ptr @h, ptr @g, i64 4, i1 true)
  store i32 0, ptr @g
  store i32 0, ptr @h
  ret void
}
