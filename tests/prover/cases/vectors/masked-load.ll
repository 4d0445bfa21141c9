; expect: proved
; A lane that is masked off is not accessed.

define i8 @src(ptr %p) {
  %v = load <2 x i8>, ptr %p, align 1
  %r = extractelement <2 x i8> %v, i32 0
  ret i8 %r
}

define i8 @tgt(ptr %p) {
  %v = call <2 x i8> @llvm.masked.load.v2i8.p0(ptr align 1 %p, <2 x i1> <i1 true, i1 false>, <2 x i8> poison)
  %r = extractelement <2 x i8> %v, i32 0
  ret i8 %r
}
