; expect: proved
; The amount of a funnel shift is taken modulo the width.

define i13 @src(i13 %x, i13 %y) {
  %r = call i13 @llvm.fshl(i13 %x, i13 %y, i13 17)
  ret i13 %r
}

define i13 @tgt(i13 %x, i13 %y) {
  %r = call i13 @llvm.fshl(i13 %x, i13 %y, i13 4)
  ret i13 %r
}
