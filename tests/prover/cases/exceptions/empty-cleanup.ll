; expect: proved
; A cleanup that only resumes does nothing.

declare void @f()
declare i32 @pers(...)

define void @src() personality ptr @pers {
  invoke void @f() to label %ok unwind label %pad
pad:
  %e = landingpad {ptr, i32} cleanup
  resume {ptr, i32} %e
ok:
  ret void
}

define void @tgt() personality ptr @pers {
  call void @f()
  ret void
}
