; expect: not proved
define <2 x i8> @src(ptr dereferenceable(2) %p, <2 x i1> %m, <2 x i8> %t) {
  %r = call <2 x i8> @llvm.masked.load.v2i8.p0(ptr  %p, <2 x i1> <i1 poison, i1 false>, <2 x i8> %t)
  ret <2 x i8> %r
}

define <2 x i8> @tgt(ptr dereferenceable(2) %p, <2 x i1> %m, <2 x i8> %t) {
  ret <2 x i8> zeroinitializer
}
