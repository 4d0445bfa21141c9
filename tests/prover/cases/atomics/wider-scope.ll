; expect: not refuted
; A fence may order more threads.

define void @src() {
  fence syncscope("singlethread") seq_cst
  ret void
}

define void @tgt() {
  fence seq_cst
  ret void
}
