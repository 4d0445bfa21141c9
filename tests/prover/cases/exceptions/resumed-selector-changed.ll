; expect: refuted
; A caller that inlines the function reads the selector that it resumes with.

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
  invoke void @f() to label %ok unwind label %pad
pad:
  %e = landingpad {ptr, i32} cleanup
  %o = insertvalue {ptr, i32} %e, i32 7, 1
  resume {ptr, i32} %o
ok:
  ret void
}
