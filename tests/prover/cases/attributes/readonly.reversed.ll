; expect: refuted
; needs: defined
; A readonly argument is not written through.

define void @src(ptr %p) {
  store i8 0, ptr %p
  ret void
}

define void @tgt(ptr readonly %p) {
  store i8 0, ptr %p
  ret void
}
