; A funnel shift takes its amount modulo the width, which is a mask only if the width is a power of two.
define i8 @src(i8 %x, i8 noundef %n) {
  %r = call i8 @llvm.fshl(i8 %x, i8 0, i8 %n)
  ret i8 %r
}

define i8 @tgt(i8 %x, i8 noundef %n) {
  %m = and i8 %n, 7
  %r = shl i8 %x, %m
  ret i8 %r
}
