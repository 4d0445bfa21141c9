; expect: refuted
; needs: defined
; A callee may write a global.

@g = global i32 0
declare void @f()

define i32 @src() {
  store i32 1, ptr @g
  call void @f()
  %v = load i32, ptr @g
  ret i32 %v
}

define i32 @tgt() {
  store i32 1, ptr @g
  call void @f()
  %v = load i32, ptr @g
  ret i32 1
}
