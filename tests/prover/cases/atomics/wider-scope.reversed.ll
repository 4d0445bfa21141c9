; expect: refuted
; A fence may not order fewer threads.

define void @src() {
  fence seq_cst
  ret void
}

define void @tgt() {
  fence syncscope("singlethread") seq_cst
  ret void
}
