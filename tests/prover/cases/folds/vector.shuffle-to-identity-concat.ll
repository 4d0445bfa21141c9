; expect: proved
; Two half-width operations become one, with the separate halves concatenated and the flags intersected.

define <4 x i32> @src(<4 x i32> noundef %x, <2 x i32> noundef %a, <2 x i32> noundef %b) {
  %lo = shufflevector <4 x i32> %x, <4 x i32> poison, <2 x i32> <i32 0, i32 1>
  %hi = shufflevector <4 x i32> %x, <4 x i32> poison, <2 x i32> <i32 2, i32 3>
  %l = add nsw <2 x i32> %lo, %a
  %h = add <2 x i32> %hi, %b
  %r = shufflevector <2 x i32> %l, <2 x i32> %h, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  ret <4 x i32> %r
}

define <4 x i32> @tgt(<4 x i32> noundef %x, <2 x i32> noundef %a, <2 x i32> noundef %b) {
  %c = shufflevector <2 x i32> %a, <2 x i32> %b, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %r = add <4 x i32> %x, %c
  ret <4 x i32> %r
}
