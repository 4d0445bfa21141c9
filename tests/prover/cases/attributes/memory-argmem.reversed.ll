; expect: refuted
; needs: defined
; A global is not argument memory.

@g = global i32 0

define void @src(ptr %p) {
  store i32 0, ptr @g
  ret void
}

define void @tgt(ptr %p) memory(argmem: readwrite) {
  store i32 0, ptr @g
  ret void
}
