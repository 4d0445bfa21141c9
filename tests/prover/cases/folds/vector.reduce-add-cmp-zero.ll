; expect: proved
; Lanes that are zero or minus one add up to zero only when all of them are zero.

define i1 @src(<4 x i1> %m) {
  %v = sext <4 x i1> %m to <4 x i32>
  %s = call i32 @llvm.vector.reduce.add.v4i32(<4 x i32> %v)
  %r = icmp eq i32 %s, 0
  ret i1 %r
}

define i1 @tgt(<4 x i1> %m) {
  %v = sext <4 x i1> %m to <4 x i32>
  %s = call i32 @llvm.vector.reduce.or.v4i32(<4 x i32> %v)
  %r = icmp eq i32 %s, 0
  ret i1 %r
}
