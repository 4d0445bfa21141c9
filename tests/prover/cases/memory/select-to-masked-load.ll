; expect: not refuted
; The LangRef does not say whether a poison mask is undefined behaviour.
define <2 x i8> @src(ptr dereferenceable(2) %p, <2 x i1> %m, <2 x i8> %t) {
  %v = load <2 x i8>, ptr %p, align 1
  %r = select <2 x i1> %m, <2 x i8> %v, <2 x i8> %t
  ret <2 x i8> %r
}

define <2 x i8> @tgt(ptr dereferenceable(2) %p, <2 x i1> %m, <2 x i8> %t) {
  %r = call <2 x i8> @llvm.masked.load.v2i8.p0(ptr  %p, <2 x i1> %m, <2 x i8> %t)
  ret <2 x i8> %r
}
