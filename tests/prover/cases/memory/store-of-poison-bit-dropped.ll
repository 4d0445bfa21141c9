; expect: proved
; Whatever the byte held refines poison.

define void @src(ptr %p) {
  store i1 poison, ptr %p
  ret void
}

define void @tgt(ptr %p) {
  ret void
}
