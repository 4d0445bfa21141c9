; expect: unsupported
target datalayout = "e"

define <2 x i24> @src(ptr %p, <2 x i1> noundef %m) {
  %r = call <2 x i24> @llvm.masked.expandload.v2i24(ptr %p, <2 x i1> %m, <2 x i24> zeroinitializer)
  ret <2 x i24> %r
}

define <2 x i24> @tgt(ptr %p, <2 x i1> noundef %m) {
  %r = call <2 x i24> @llvm.masked.expandload.v2i24(ptr %p, <2 x i1> %m, <2 x i24> zeroinitializer)
  ret <2 x i24> %r
}
