; The shuffle reads only the low half, so only the low half is loaded.
define <4 x i32> @shrink_load(ptr %p) {
  %v = load <8 x i32>, ptr %p, align 16
  %r = shufflevector <8 x i32> %v, <8 x i32> poison, <4 x i32> <i32 2, i32 2, i32 0, i32 1>
  ret <4 x i32> %r
}
