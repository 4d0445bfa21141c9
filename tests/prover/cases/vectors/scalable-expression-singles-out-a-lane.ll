; expect: refuted
; The source is poison at vscale 1 alone.
define <vscale x 2 x i8> @src() {
  ret <vscale x 2 x i8> insertelement (<vscale x 2 x i8> zeroinitializer, i8 1, i32 3)
}

define <vscale x 2 x i8> @tgt() {
  ret <vscale x 2 x i8> splat (i8 7)
}
