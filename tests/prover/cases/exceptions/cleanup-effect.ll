; expect: refuted
; needs: defined
; A cleanup's stores are seen.

@g = global i32 0
declare void @f()
declare i32 @pers(...)

define void @src() personality ptr @pers {
  invoke void @f() to label %ok unwind label %pad
pad:
  %e = landingpad {ptr, i32} cleanup
  store i32 1, ptr @g
  resume {ptr, i32} %e
ok:
  ret void
}

define void @tgt() personality ptr @pers {
  call void @f()
  ret void
}
