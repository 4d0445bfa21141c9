; The lanes wanted from each operation are packed to the front and put back in order afterwards.
define <4 x i32> @select_shuffle(<4 x i32> %x, <4 x i32> %y) {
  %p = shufflevector <4 x i32> %x, <4 x i32> %y, <4 x i32> <i32 0, i32 4, i32 1, i32 5>
  %q = shufflevector <4 x i32> %x, <4 x i32> %y, <4 x i32> <i32 2, i32 6, i32 3, i32 7>
  %a = add <4 x i32> %p, %q
  %b = sub <4 x i32> %p, %q
  %r = shufflevector <4 x i32> %a, <4 x i32> %b, <4 x i32> <i32 0, i32 5, i32 2, i32 7>
  ret <4 x i32> %r
}
