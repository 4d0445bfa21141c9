; expect: proved
; The lanes wanted from each operation are packed to the front and put back in order afterwards.

define <4 x i32> @src(<4 x i32> noundef %x, <4 x i32> noundef %y) {
  %p = shufflevector <4 x i32> %x, <4 x i32> %y, <4 x i32> <i32 0, i32 4, i32 1, i32 5>
  %q = shufflevector <4 x i32> %x, <4 x i32> %y, <4 x i32> <i32 2, i32 6, i32 3, i32 7>
  %a = add <4 x i32> %p, %q
  %b = sub <4 x i32> %p, %q
  %r = shufflevector <4 x i32> %a, <4 x i32> %b, <4 x i32> <i32 0, i32 5, i32 2, i32 7>
  ret <4 x i32> %r
}

define <4 x i32> @tgt(<4 x i32> noundef %x, <4 x i32> noundef %y) {
  %pa = shufflevector <4 x i32> %x, <4 x i32> %y, <4 x i32> <i32 0, i32 1, i32 poison, i32 poison>
  %qa = shufflevector <4 x i32> %x, <4 x i32> %y, <4 x i32> <i32 2, i32 3, i32 poison, i32 poison>
  %pb = shufflevector <4 x i32> %x, <4 x i32> %y, <4 x i32> <i32 4, i32 5, i32 poison, i32 poison>
  %qb = shufflevector <4 x i32> %x, <4 x i32> %y, <4 x i32> <i32 6, i32 7, i32 poison, i32 poison>
  %a = add <4 x i32> %pa, %qa
  %b = sub <4 x i32> %pb, %qb
  %r = shufflevector <4 x i32> %a, <4 x i32> %b, <4 x i32> <i32 0, i32 4, i32 1, i32 5>
  ret <4 x i32> %r
}
