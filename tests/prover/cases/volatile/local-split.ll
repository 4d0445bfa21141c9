; expect: not refuted
; The source may put its local where the target has the part.
define void @src() {
  %a = alloca [2 x i8]
  %p = getelementptr i8, ptr %a, i64 1
  store volatile i8 1, ptr %p
  ret void
}

define void @tgt() {
  %part = alloca i8
  store volatile i8 1, ptr %part
  ret void
}
