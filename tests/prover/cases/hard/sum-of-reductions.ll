; expect: proved
; Two sums of lanes become one.

define i32 @src(<16 x i32> %x, <16 x i32> %y) {
  %a = call i32 @llvm.vector.reduce.add.v16i32(<16 x i32> %x)
  %b = call i32 @llvm.vector.reduce.add.v16i32(<16 x i32> %y)
  %r = add i32 %a, %b
  ret i32 %r
}

define i32 @tgt(<16 x i32> %x, <16 x i32> %y) {
  %s = add <16 x i32> %x, %y
  %r = call i32 @llvm.vector.reduce.add.v16i32(<16 x i32> %s)
  ret i32 %r
}
