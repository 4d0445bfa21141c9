; expect: unsupported
define i8 @src(ptr %p) {
  %r = atomicrmw add ptr %p, i8 1 seq_cst
  ret i8 %r
}

define i8 @tgt(ptr %p) {
  %r = atomicrmw add ptr %p, i8 1 seq_cst, !noundef !{}
  ret i8 %r
}
