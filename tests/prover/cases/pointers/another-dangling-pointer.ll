; expect: not refuted
; Nothing can be learnt from either, since the source may put its local anywhere.
declare void @g(ptr, ptr)

define void @src(ptr %out) {
  %a = alloca i8
  %b = alloca i8
  call void @g(ptr %a, ptr %b)
  store ptr %a, ptr %out
  ret void
}

define void @tgt(ptr %out) {
  %a = alloca i8
  %b = alloca i8
  call void @g(ptr %a, ptr %b)
  store ptr %b, ptr %out
  ret void
}
