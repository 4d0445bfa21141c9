; expect: proved
; vscale_range bounds vscale.

define i1 @src() vscale_range(1,4) {
  %v = call i32 @llvm.vscale.i32()
  %r = icmp ule i32 %v, 4
  ret i1 %r
}

define i1 @tgt() vscale_range(1,4) {
  ret i1 true
}
