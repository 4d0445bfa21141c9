; expect: refuted
; Four non-negative lanes with one spare bit can wrap to a sum of zero.

define i1 @src(<4 x i32> noundef %x) {
  %v = lshr <4 x i32> %x, splat (i32 1)
  %s = call i32 @llvm.vector.reduce.add.v4i32(<4 x i32> %v)
  %r = icmp eq i32 %s, 0
  ret i1 %r
}

define i1 @tgt(<4 x i32> noundef %x) {
  %v = lshr <4 x i32> %x, splat (i32 1)
  %s = call i32 @llvm.vector.reduce.or.v4i32(<4 x i32> %v)
  %r = icmp eq i32 %s, 0
  ret i1 %r
}
