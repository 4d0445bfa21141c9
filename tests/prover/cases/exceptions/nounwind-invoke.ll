; expect: proved
; A nounwind callee never reaches its landing pad.

declare void @f()
declare i32 @pers(...)

define i8 @src() personality ptr @pers {
  invoke void @f() nounwind to label %ok unwind label %pad
pad:
  %e = landingpad {ptr, i32} catch ptr null
  ret i8 1
ok:
  ret i8 0
}

define i8 @tgt() personality ptr @pers {
  call void @f()
  ret i8 0
}
