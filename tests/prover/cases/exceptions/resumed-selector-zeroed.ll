; expect: not proved
; Once the function is inlined, its cleanup gets the selector of the handler in the caller, which is not zero.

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
  %o = insertvalue {ptr, i32} %e, i32 0, 1
  resume {ptr, i32} %o
ok:
  ret void
}
