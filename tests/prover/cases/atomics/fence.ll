; expect: refuted
; needs: defined
; A fence is observable.

define void @src() {
  fence seq_cst
  ret void
}

define void @tgt() {
  ret void
}
