; passes: vector-combine
define i8 @f(<4 x i8> %x) {
  %s1 = shufflevector <4 x i8> %x, <4 x i8> poison, <4 x i32> <i32 2, i32 3, i32 poison, i32 poison>
  %o1 = call <4 x i8> @llvm.umin.v4i8(<4 x i8> %x, <4 x i8> %s1)
  %s2 = shufflevector <4 x i8> %o1, <4 x i8> poison, <4 x i32> <i32 1, i32 poison, i32 poison, i32 poison>
  %o2 = or <4 x i8> %o1, %s2
  %r = extractelement <4 x i8> %o2, i64 0
  ret i8 %r
}
