; expect: refuted
; A single lane can overflow although the sum of the two totals does not.

define i32 @src(<4 x i32> noundef %x, <4 x i32> noundef %y) {
  %a = call i32 @llvm.vector.reduce.add.v4i32(<4 x i32> %x)
  %b = call i32 @llvm.vector.reduce.add.v4i32(<4 x i32> %y)
  %r = add nsw i32 %a, %b
  ret i32 %r
}

define i32 @tgt(<4 x i32> noundef %x, <4 x i32> noundef %y) {
  %v = add nsw <4 x i32> %x, %y
  %r = call i32 @llvm.vector.reduce.add.v4i32(<4 x i32> %v)
  ret i32 %r
}
