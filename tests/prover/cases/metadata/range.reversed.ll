; expect: refuted
; needs: defined
; !range gives poison.

define i8 @src(ptr %p) {
  %v = load i8, ptr %p
  ret i8 %v
}

define i8 @tgt(ptr %p) {
  %v = load i8, ptr %p, !range !1
  ret i8 %v
}

!1 = !{i8 0, i8 10}
