; expect: refuted
; needs: defined
; A callee may read a global.

@g = global i32 0
declare void @f()

define void @src() {
  store i32 1, ptr @g
  call void @f() nounwind willreturn
  store i32 2, ptr @g
  ret void
}

define void @tgt() {
  call void @f() nounwind willreturn
  store i32 2, ptr @g
  ret void
}
