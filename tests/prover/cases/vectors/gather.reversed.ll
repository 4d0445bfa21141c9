; expect: proved
; A gather loads each active lane through its own pointer.

define i8 @src(<2 x ptr> %ps) {
  %v = call <2 x i8> @llvm.masked.gather.v2i8.v2p0(<2 x ptr> align 1 %ps, <2 x i1> <i1 false, i1 true>, <2 x i8> poison)
  %r = extractelement <2 x i8> %v, i32 1
  ret i8 %r
}

define i8 @tgt(<2 x ptr> %ps) {
  %p = extractelement <2 x ptr> %ps, i32 1
  %r = load i8, ptr %p
  ret i8 %r
}
