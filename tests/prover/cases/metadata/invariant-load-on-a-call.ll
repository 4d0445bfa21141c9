; expect: unsupported
define <1 x i8> @src(ptr %p) {
  %r = call <1 x i8> @llvm.masked.load.v1i8.p0(ptr %p, <1 x i1> <i1 1>, <1 x i8> poison)
  ret <1 x i8> %r
}

define <1 x i8> @tgt(ptr %p) {
  %r = call <1 x i8> @llvm.masked.load.v1i8.p0(ptr %p, <1 x i1> <i1 1>, <1 x i8> poison), !invariant.load !{}
  ret <1 x i8> %r
}
