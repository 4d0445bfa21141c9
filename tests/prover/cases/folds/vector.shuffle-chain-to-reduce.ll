; expect: proved
; A halving ladder of shuffles that reaches every lane once is a reduction.

define i32 @src(<4 x i32> noundef %x) {
  %s1 = shufflevector <4 x i32> %x, <4 x i32> poison, <4 x i32> <i32 2, i32 3, i32 poison, i32 poison>
  %o1 = or <4 x i32> %x, %s1
  %s2 = shufflevector <4 x i32> %o1, <4 x i32> poison, <4 x i32> <i32 1, i32 poison, i32 poison, i32 poison>
  %o2 = or <4 x i32> %o1, %s2
  %r = extractelement <4 x i32> %o2, i64 0
  ret i32 %r
}

define i32 @tgt(<4 x i32> noundef %x) {
  %r = call i32 @llvm.vector.reduce.or.v4i32(<4 x i32> %x)
  ret i32 %r
}
