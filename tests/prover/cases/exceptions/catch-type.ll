; expect: refuted
; needs: defined
; A typed clause does not catch everything.

declare void @f()
declare i32 @pers(...)
@ti = external constant ptr

define i8 @src() personality ptr @pers {
  invoke void @f() to label %ok unwind label %pad
pad:
  %e = landingpad {ptr, i32} catch ptr null
  ret i8 1
ok:
  ret i8 0
}

define i8 @tgt() personality ptr @pers {
  invoke void @f() to label %ok unwind label %pad
pad:
  %e = landingpad {ptr, i32} catch ptr @ti
  ret i8 1
ok:
  ret i8 0
}
