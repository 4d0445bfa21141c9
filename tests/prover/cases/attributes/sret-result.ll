; expect: refuted
; needs: defined
; The caller sees what is stored through sret.

define void @src(ptr dead_on_unwind noalias writable sret(i8) %p) {
  store i8 1, ptr %p
  ret void
}

define void @tgt(ptr dead_on_unwind noalias writable sret(i8) %p) {
  store i8 2, ptr %p
  ret void
}
