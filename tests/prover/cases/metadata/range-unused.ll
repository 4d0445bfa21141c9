; expect: proved
; Without !noundef, !range is not undefined behaviour.

define void @src(ptr %p) {
  %v = load i8, ptr %p
  ret void
}

define void @tgt(ptr %p) {
  %v = load i8, ptr %p, !range !1
  ret void
}

!1 = !{i8 0, i8 10}
