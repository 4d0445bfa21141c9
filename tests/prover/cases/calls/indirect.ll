; expect: refuted
; needs: defined
; Two function pointers may differ.

define void @src(ptr %a, ptr %b) {
  call void %a()
  ret void
}

define void @tgt(ptr %a, ptr %b) {
  call void %b()
  ret void
}
