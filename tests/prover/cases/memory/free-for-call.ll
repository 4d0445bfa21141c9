; expect: refuted
; needs: defined
; A free does not stand for another call.

declare void @f()
declare void @free(ptr)

define void @src(ptr %p) {
  call void @f() nounwind willreturn
  store i8 0, ptr %p
  ret void
}

define void @tgt(ptr %p) {
  call void @free(ptr %p)
  ret void
}
