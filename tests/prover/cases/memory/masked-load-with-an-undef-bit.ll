; expect: proved
define <2 x i8> @src(ptr %p, <2 x i8> %t) {
  %r = call <2 x i8> @llvm.masked.load.v2i8.p0(ptr %p, <2 x i1> <i1 true, i1 undef>, <2 x i8> %t)
  ret <2 x i8> %r
}

define <2 x i8> @tgt(ptr %p, <2 x i8> %t) {
  %r = load <2 x i8>, ptr %p, align 1
  ret <2 x i8> %r
}
