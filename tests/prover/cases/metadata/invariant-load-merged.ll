; expect: proved
; z3: skip
; Invariant memory is the same after a call.

declare void @f()

define i8 @src(ptr %p) {
  %a = load i8, ptr %p, !invariant.load !0
  call void @f()
  %b = load i8, ptr %p, !invariant.load !0
  ret i8 %b
}

define i8 @tgt(ptr %p) {
  %a = load i8, ptr %p, !invariant.load !0
  call void @f()
  %b = load i8, ptr %p, !invariant.load !0
  ret i8 %a
}

!0 = !{}
