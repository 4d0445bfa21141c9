; expect: unsupported
; Metadata that is in no table is refused.

define i8 @src(ptr %p) {
  %v = load i8, ptr %p
  ret i8 %v
}

define i8 @tgt(ptr %p) {
  %v = load i8, ptr %p, !made.up !0
  ret i8 %v
}

!0 = !{}
