; expect: not proved
; Nothing bounds vscale.

define i1 @src() {
  %v = call i32 @llvm.vscale.i32()
  %r = icmp ule i32 %v, 4096
  ret i1 %r
}

define i1 @tgt() {
  ret i1 true
}
