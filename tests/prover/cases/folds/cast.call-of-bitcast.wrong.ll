; expect: refuted
; A function that returns an integer is called as if it returned a float.

declare i32 @fetch(i32)

define float @src(i32 noundef %x) {
  %i = call i32 @fetch(i32 %x)
  %r = bitcast i32 %i to float
  ret float %r
}

define float @tgt(i32 noundef %x) {
  %r = call float @fetch(i32 %x)
  ret float %r
}
